import fc from "fast-check";
import { expect, test } from "vitest";
import { mapRoles, ROLES } from "../../../src/core/roles.ts";
import type { RoleProposal, Study } from "../../../src/core/study.ts";
import { candidatesFor, chosenSeries, costOfMissing, NO_DECISIONS } from "../../../src/renderer/open/role-choice.ts";
import { obstacle, openDoubts, withRole, type Decisions } from "../../../src/renderer/open/role-choice.ts";

const studyOf = (id: string, key: string, proposal: RoleProposal = { seriesIds: {}, doubts: [] }): Study => ({
  id,
  format: "dicom",
  patient: { key, name: "Same^Name", id: "1", birthDate: "", sex: "" },
  date: "",
  description: "",
  proposal,
  series: [1, 2, 3, 4].map((number) => ({
    id: `${id}${number}`,
    description: "",
    modality: "MR",
    imageCount: 30,
    problems: [],
    unusable: number === 4 ? "It is a localiser." : undefined,
  })),
});

const study = studyOf("a", "patient", {
  seriesIds: { t1: "a1", t1c: "a2", t2: "a3" },
  doubts: [{ role: "t1c", candidateIds: ["a1", "a2"], reason: "" }],
});
const all = [study, studyOf("b", "patient"), studyOf("c", "stranger")];
const idsAfter = (decisions: Decisions) =>
  mapRoles(chosenSeries(study, candidatesFor(study, all, decisions), decisions), ({ series }) => series.id);

test("the proposal stands until the reader changes it, and a series then leaves its old role", () => {
  expect(idsAfter(NO_DECISIONS)).toEqual(study.proposal.seriesIds);
  expect(idsAfter(withRole(NO_DECISIONS, "flair", "a3"))).toEqual({ t1: "a1", t1c: "a2", flair: "a3" });
});

test("a doubt stands in the way until its role is answered, if only with none", () => {
  expect(obstacle(ROLES, openDoubts(study, withRole(NO_DECISIONS, "t2", "a3")))).toMatch(/Which .* contrast T1/);
  expect(obstacle(ROLES, openDoubts(study, withRole(NO_DECISIONS, "t1c", null)))).toBeUndefined();
  expect(obstacle(ROLES, [{ role: "flair", candidateIds: [], reason: "" }])).toMatch(/Go on without the FLAIR/);
  expect(obstacle(["t2"], [])).toMatch(/at least 2/);
});

test("no choices give a series twice, an unusable one, a stranger's, or another study's unasked", () => {
  const choice = fc.tuple(fc.constantFrom(...ROLES), fc.constantFrom(null, ...all.flatMap((s) => s.series)));
  fc.assert(
    fc.property(fc.array(choice), fc.boolean(), (choices, withOtherStudies) => {
      const decisions = choices.reduce(
        (made, [role, series]) => withRole(made, role, series && series.id),
        NO_DECISIONS,
      );
      const ids = Object.values(idsAfter({ ...decisions, withOtherStudies }));
      expect(new Set(ids).size).toBe(ids.length);
      for (const id of ids) expect(id).toMatch(withOtherStudies ? /^[ab][123]$/ : /^a[123]$/);
    }),
  );
});

test("the cost of missing sequences names what cannot be measured", () => {
  expect(costOfMissing(ROLES)).toBeUndefined();
  expect(costOfMissing(["t1c", "t2"])).toBe("Without T1 and FLAIR, the outlines may be less accurate.");
  expect(costOfMissing(["t1", "t2", "flair"])).toMatch(/Not assessable: Enhancing tumour;.*Tumour core\.$/);
  expect(costOfMissing(["t1", "t1c"])).toMatch(/Not assessable: .*oedema.*Whole tumour\.$/);
});
