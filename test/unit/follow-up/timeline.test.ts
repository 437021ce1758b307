import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { baselinesWith } from "../../../src/core/follow-up/baselines.ts";
import { join, replan, separate, type Occasion } from "../../../src/core/follow-up/decide.ts";
import { FOLLOW_UP, type FollowUp } from "../../../src/core/follow-up/follow-up.ts";
import { withDecision } from "../../../src/core/follow-up/patient.ts";
import { timelineOf, type FiledCase } from "../../../src/core/follow-up/timeline.ts";
import { layOutTrend } from "../../../src/core/follow-up/trend.ts";
import { filedCase } from "../../support/filed-case.ts";

/** As the window does it, with a clock that stands still, and through the stored format. */
function decide(library: FiledCase[], id: string, next: (occasion: Occasion) => FollowUp) {
  const open = library.find((one) => one.id === id)!;
  const stored = JSON.stringify(next({ library, open, nowMs: Date.parse("2026-06-01") }));
  return withDecision(library, id, FOLLOW_UP.parse(JSON.parse(stored)));
}

const joinIn = (library: FiledCase[], id: string, other: string) =>
  decide(library, id, (occasion) =>
    join(
      occasion,
      library.find((one) => one.id === other)!,
    ),
  );
const priorsOf = (library: FiledCase[], id: string) => timelineOf(library, id).priors.map(({ filed }) => filed.id);
const anonymous = (id: string, date: string, studyId = id) => filedCase(id, date, { key: studyId, studyId });

describe("a timeline", () => {
  const [a, b, c] = ["2025-01-01", "2025-04-01", "2025-07-01"].map((date, n) => filedCase("abc"[n], date));

  test("has the patient's earlier studies in order, and neither a later one nor a namesake's", () => {
    const library = [c, filedCase("x", "2024-01-01", { key: "another" }), b, a];
    expect(["a", "b", "c", "x"].map((id) => priorsOf(library, id))).toEqual([[], ["a"], ["a", "b"], []]);
    expect(timelineOf(library, "b").visits.map(({ absence }) => absence)).toEqual([undefined, undefined, "later"]);
  });

  test("counts one case of a study: a reviewed one, then the newest, unless it is left out", () => {
    const again = { ...b, id: "again", createdAt: "2026-02-01T00:00:00Z" };
    const raw = { ...filedCase("raw", b.study.date, { isReviewed: false }), createdAt: "2026-03-01T00:00:00Z" };
    const library = [b, again, raw, c];
    expect([priorsOf(library, "c"), priorsOf(library, "raw")]).toEqual([["again"], []]);
    expect(
      priorsOf(
        decide(library, "c", (now) => replan(now, { leftOut: ["again"] })),
        "c",
      ),
    ).toEqual(["b"]);
  });

  test.each(["", "2025-02-30", "0000-00-00"])("a case dated '%s' counts once it is given a date", (date) => {
    const library = [filedCase("u", date), c];
    expect([priorsOf(library, "c"), priorsOf(library, "u")]).toEqual([[], []]);
    expect(
      priorsOf(
        decide(library, "c", (now) => replan(now, { dates: { u: "2025-02-02" } })),
        "c",
      ),
    ).toEqual(["u"]);
  });

  test("the last plan holds from whichever case it was made, whatever the clock says", () => {
    let library = decide([a, b, c], "c", (now) => replan(now, { surgeries: ["2024-12-30"], criterion: "volume" }));
    library = decide(library, "a", (now) => replan(now, { criterion: "products" }));
    for (const id of "abc") {
      expect(timelineOf(library, id).plan).toMatchObject({ surgeries: ["2024-12-30"], criterion: "products" });
    }
  });

  test("a baseline replaces those after it up to the open study, and leaves the others", () => {
    const baselines = [b, c].map(({ id, study }) => ({ caseId: id, date: study.date }));
    const library = decide([a, b, c], "c", (now) => replan(now, { baselines }));
    const after = (cases: FiledCase[], from: string, chosen: FiledCase) =>
      baselinesWith(timelineOf(cases, from), { filed: chosen, date: chosen.study.date }).map(({ caseId }) => caseId);
    expect(after(library, "b", a)).toEqual(["c", "a"]);
    expect(after(library, "c", c)).toEqual(["b", "c"]);
    expect(after(library.toSpliced(1, 1), "c", a)).toEqual(["a"]);
  });
});

describe("cases that do not say whose they are", () => {
  const cases = ["2025-01-01", "2025-04-01", "2025-07-01", "2025-10-01"].map((date, n) => anonymous("abcd"[n], date));

  test("stand alone, even where one's files took the other's path", () => {
    expect(priorsOf([anonymous("a", "2025-01-01", "path"), anonymous("b", "2025-04-01", "path")], "b")).toEqual([]);
  });

  test("are one timeline from every side once joined, and a newcomer takes over its plan", () => {
    let library = joinIn(joinIn(cases, "c", "a"), "c", "b");
    library = decide(library, "c", (now) =>
      replan(now, { baselines: [{ caseId: "a", date: "2025-01-01" }], surgeries: ["2024-12-30"] }),
    );
    library = decide(library, "d", (now) => replan(now, { dates: { d: "2025-11-11" } }));
    library = joinIn(library, "d", "b");
    expect(["b", "d"].map((id) => priorsOf(library, id))).toEqual([["a"], ["a", "b", "c"]]);
    const plan = { baselines: [{ caseId: "a" }], surgeries: ["2024-12-30"], dates: { d: "2025-11-11" } };
    expect(timelineOf(library, "d").plan).toMatchObject(plan);
  });

  test.each([
    ["d", "b"],
    ["b", "d"],
  ])("keep nothing of each other once %s is separated from %s", (from, other) => {
    let library = decide(joinIn(cases, "b", "a"), "a", (now) => replan(now, { surgeries: ["2024-12-30"] }));
    library = decide(joinIn(library, "d", "b"), "d", (now) => replan(now, { radiotherapies: [{ end: "2025-09-01" }] }));
    library = decide(library, from, (now) => separate(now, other));
    expect([priorsOf(library, "d"), priorsOf(library, "b")]).toEqual([[], ["a"]]);
    expect(timelineOf(library, "d").plan.surgeries).toEqual([]);
    expect(timelineOf(library, "b").plan).toMatchObject({ surgeries: ["2024-12-30"], radiotherapies: [] });
  });

  test("agree on who belongs and on the plan, after any joining and separating", () => {
    const id = fc.constantFrom(..."abcd");
    fc.assert(
      fc.property(fc.array(fc.tuple(id, id, fc.boolean())), (moves) => {
        const library = moves.reduce(
          (all, [from, to, joins]) => (joins ? joinIn(all, from, to) : decide(all, from, (now) => separate(now, to))),
          cases,
        );
        for (const { visits, plan } of library.map((one) => timelineOf(library, one.id))) {
          const ids = visits.map(({ filed }) => filed.id);
          expect(ids).toEqual(expect.arrayContaining([...plan.identities]));
          for (const other of ids.map((one) => timelineOf(library, one))) {
            expect([other.visits.map(({ filed }) => filed.id), other.plan]).toEqual([ids, plan]);
          }
        }
      }),
    );
  });
});

describe("the plot", () => {
  const area = { width: 1000, height: 100, dateWidth: 80 };
  const point = (date: string, whole: number) => ({
    date,
    volumesMl: {
      whole,
      oedema: whole,
      core: "not assessable",
      enhancing: "not assessable",
      nonEnhancingCore: 0,
    } as const,
    isReviewed: true,
    isBaseline: false,
    isNadir: false,
  });

  test("is to scale in days and millilitres, with the treatment up to the last study", () => {
    const points = [point("2025-01-11", 40), point("2025-04-06", 10), point("2025-04-11", 0)];
    const radiotherapies = [{ start: "2025-01-21", end: "2025-03-02" }, { end: "2025-09-01" }];
    const trend = layOutTrend(
      { points, treatments: { surgeries: ["2025-01-01", "2025-05-01"], radiotherapies } },
      area,
    );
    expect(trend.lines.map(({ region }) => region)).toEqual(["whole"]);
    expect(trend.lines[0].dots.map(({ x, y }) => [Math.round(x), y])).toEqual([
      [140, 0],
      [905, 75],
      [950, 100],
    ]);
    expect(trend.levels.map(({ text }) => text)).toEqual(["0", "10", "20", "30", "40"]);
    expect(trend.studies.map(({ hasRoom }) => hasRoom)).toEqual([true, false, true]);
    expect(trend.surgeries).toEqual([{ x: 50 }]);
    expect(trend.radiotherapies).toEqual([{ x: expect.closeTo(230), width: expect.closeTo(360) }]);
  });

  test("holds any volumes", () => {
    const volume = fc.integer({ min: 0, max: 900_000 }).map((mm3) => mm3 / 1000);
    fc.assert(
      fc.property(volume, volume, (first, second) => {
        const points = [point("2025-01-01", first), point("2025-01-02", second)];
        const { lines, levels } = layOutTrend({ points, treatments: { surgeries: [], radiotherapies: [] } }, area);
        expect(lines[0].dots.every(({ y }) => y > -1e-9 && y <= 100)).toBe(true);
        expect(levels.length).toBeLessThanOrEqual(6);
      }),
    );
  });
});
