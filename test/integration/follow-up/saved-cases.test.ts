import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { NO_PLAN, type FollowUp } from "../../../src/core/follow-up/follow-up.ts";
import { chain, invert } from "../../../src/core/geometry/affine.ts";
import { resampleNearest } from "../../../src/core/image/resample-nearest.ts";
import { mapRoles } from "../../../src/core/roles.ts";
import { followUpOf } from "../../../src/main/follow-up/index.ts";
import { readLibrary } from "../../../src/main/follow-up/read-library.ts";
import { registerCases } from "../../../src/main/follow-up/register-cases.ts";
import type { NewCase } from "../../../src/main/store/create-case.ts";
import { uneditedCase } from "../../../src/main/store/whole-case.ts";
import { moved, worstErrorMm } from "../../support/alignment.ts";
import { readCase, VALIDATION } from "../../support/cases.ts";
import { appendEvents, blankCase, readWholeCase, withPatient, writeSavedCase } from "../../support/saved-case.ts";
import { scratchFolders } from "../../support/scratch.ts";
import { describeWithData } from "../../support/shared-data.ts";
import { shrunkCase } from "../../support/shrunk-case.ts";
import { LEFT, lying, review, RIGHT, saveVisit, visitOf, withStudy } from "../../support/time-series.ts";

const scratch = scratchFolders();
const decide = (folder: string, followUp: FollowUp) =>
  appendEvents(folder, [{ kind: "decided", decisions: { followUp } }]);
const summaryOf = async (folder: string) => followUpOf(await readWholeCase(folder));

async function motionOf(prior: NewCase, current: NewCase) {
  const library = scratch();
  return registerCases(await writeSavedCase(library, current), await writeSavedCase(library, prior));
}

describe("a phantom whose tumour has grown", () => {
  const motion = lying([1, -0.6, 0.4], 12, [5, -4, 3]);
  let prior: NewCase;
  let current: NewCase;
  beforeAll(() => {
    prior = visitOf([{ centre: RIGHT, radiusMm: 9 }], motion);
    current = visitOf([
      { centre: RIGHT, radiusMm: 18, oedemaMm: 10 },
      { centre: LEFT, radiusMm: 7 },
    ]);
  });

  test("is registered to within 1 mm from a skull-stripped prior in another frame of reference", async () => {
    const away = lying([0, 1, 1], 15, [300, -150, 700]);
    const { brain } = prior.alignment;
    const { grid, data } = prior.images.t1c!;
    const inside = resampleNearest(brain, grid, Uint8Array).data;
    const images = { t1c: moved({ grid, data: data.map((value, i) => value * inside[i]) }, away) };
    const stripped = { ...prior, images, alignment: { ...prior.alignment, brain: moved(brain, away) } };
    const segmentation = { ...prior.segmentation, labels: moved(prior.segmentation.labels, away) };
    const found = await motionOf({ ...stripped, segmentation }, current);
    expect(worstErrorMm(moved(brain, away), found!, invert(chain(motion, away)))).toBeLessThan(1);
  });

  test("is registered to within 1 mm with no sequence in common", async () => {
    const only = (made: NewCase, role: "t1c" | "flair") => ({
      ...made,
      images: { [role]: made.images[role] },
      alignment: { ...made.alignment, reference: role },
    });
    const found = await motionOf(only(prior, "flair"), only(current, "t1c"));
    expect(worstErrorMm(prior.alignment.brain, found!, invert(motion))).toBeLessThan(1);
  });

  test("is summarised from its library alone, and says what it lacks", async () => {
    const library = scratch();
    const [first, second] = [
      await saveVisit(library, prior, "2025-03-01"),
      await saveVisit(library, current, "2025-06-01"),
    ];
    await saveVisit(library, withPatient(prior, "Phantom, Saved", "another"), "2025-01-01");
    expect([await summaryOf(first.folder), await followUpOf(uneditedCase(current))]).toEqual([undefined, undefined]);
    expect(await summaryOf(second.folder)).toMatchObject({
      points: [{ date: "2025-03-01" }, { date: "2025-06-01" }],
      newLesions: undefined,
      lacks: ["No baseline has been chosen."],
      cautions: ["Study of 1 Mar 2025: not registered to this study.", expect.stringMatching(/before surgery/)],
    });

    await decide(first.folder, {
      plan: { ...NO_PLAN, decidedAt: "2026-01-01T00:00:00Z", baselines: [{ caseId: first.id, date: "2025-03-01" }] },
    });
    await decide(second.folder, { motions: { [first.id]: invert(motion) } });
    const { response, newLesions, changes } = (await summaryOf(second.folder))!;
    expect([response?.category, newLesions]).toEqual(["Progression", ["Lesion 2"]]);
    expect(parseFloat(changes.rows[0].earlier[0].change)).toBeCloseTo(300, -1.7);

    writeFileSync(join(first.folder, "model-labels.nii.gz"), "damaged");
    const damaged = (await summaryOf(second.folder))!;
    expect([damaged.response, damaged.newLesions]).toEqual([undefined, undefined]);
    expect(damaged.lacks).toEqual(["The case of 1 Mar 2025 cannot be read."]);
    expect(damaged.cautions[0]).toMatch(/1 Mar 2025: left out.*model-labels.nii.gz is damaged/);
  });
});

test("the library gives each case's last intact decision, as opening the case does", async () => {
  const library = scratch();
  const folder = await writeSavedCase(library, blankCase());
  await decide(folder, { steroids: "none" });
  await decide(folder, { steroids: "lower" });
  await decide(folder, { steroids: "higher" });
  await appendEvents(folder, [{ kind: "decided", decisions: { measuring: { method: "whole" } } }]);
  const journal = join(folder, "journal.json-seq");
  writeFileSync(journal, readFileSync(journal, "latin1").replace("higher", "hugher"), "latin1");
  appendFileSync(journal, '\x1e["00000000",{"event":{"decisions":{"followUp":{"ster');
  const [{ followUp }] = (await readLibrary(library, [basename(folder)])).cases;
  expect([followUp, (await readWholeCase(folder)).decisions.followUp]).toEqual(Array(2).fill({ steroids: "lower" }));
});

test("the library reads a stranger's decision only where it has links, and so finds a join from either side", async () => {
  const library = scratch();
  const folders = [];
  for (const key of ["own", "joined", "joined", "stranger"]) {
    folders.push(await writeSavedCase(library, withStudy(withPatient(blankCase(), "Doe", key), { id: "a study" })));
    await decide(folders.at(-1)!, { steroids: "none" });
  }
  const ids = folders.map((folder) => basename(folder));
  const readFor = async (...wanted: string[]) => {
    const { cases } = await readLibrary(library, wanted);
    return ids.map((id) => cases.find((one) => one.id === id)!.followUp.steroids !== undefined);
  };
  expect(await readFor(ids[0])).toEqual([true, false, false, false]);
  const links = [{ identity: "own", isSamePatient: true, decidedAt: "2026-01-01T00:00:00Z" }];
  await decide(folders[1], { steroids: "none", links });
  await appendEvents(folders[1], [...review(blankCase()), { kind: "decided", decisions: { measuring: {} } }]);
  expect(await readFor(ids[0])).toEqual([true, true, true, false]);
  expect(await readFor(ids[0], ids[3])).toEqual([true, true, true, true]);
});

describeWithData("real brains", () => {
  test("one is registered to within 1 mm across growth, and another person's is refused", async () => {
    const [real, other] = await Promise.all(
      ["BraTS2021_01478", "Brats18_CBICA_ASV_1"].map((name) => readCase(join(VALIDATION, name))),
    );
    const lighter = (made: NewCase) => ({ ...made, images: mapRoles({ t1c: 0 }, () => made.images.t1c!) });
    const motion = lying([0.5, 1, -0.7], 14, [10, -25, 12]);
    const [current, prior] = [shrunkCase(real), shrunkCase(real, 0.4, motion)].map(lighter);
    expect(worstErrorMm(prior.alignment.brain, (await motionOf(prior, current))!, invert(motion))).toBeLessThan(1);
    expect(await motionOf(lighter(shrunkCase(other)), current)).toBeUndefined();
  });
});
