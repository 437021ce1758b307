import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { roleEntries } from "../../src/core/roles.ts";
import { whyNotAnatomical } from "../../src/main/intake/roles/fitness.ts";
import { proposeRoles } from "../../src/main/intake/roles/propose.ts";
import { contrastInText } from "../../src/main/intake/roles/words.ts";
import { sharedData } from "./shared-data.ts";

const TRUTH: Record<string, string> = { T1: "t1", T1GD: "t1c", T2: "t2", FLAIR: "flair" };

/** Deliberately wider than the product's words, and independent of them. "PREPOST" marks neither side. */
const MARKS_CONTRAST = /pre|post|ga?d|contr|\+|(?<![a-z])c(?![a-z])|(?<!i)c$/i;

/** By description, so that a repeated one falls on one side. See docs/input.md for what is still blind. */
const isHeldOut = (description: string) =>
  createHash("sha256").update(`gliometer-roles-1:${description}`).digest().readUint32BE() % 3 === 0;

/** Each description is judged alone: with no timing, no tags and no other series. */
function judge(description: string) {
  const evidence = { description };
  const series = {
    id: "",
    description,
    modality: "MR",
    imageCount: 1,
    problems: [],
    unusable: whyNotAnatomical(evidence),
  };
  const { seriesIds, doubts } = proposeRoles([{ series, evidence }]);
  const role = roleEntries(seriesIds).at(0)?.[0];
  return { role, sure: role !== undefined && doubts.length === 0 };
}

export function measureRoles(heldOut: boolean) {
  const lines = readFileSync(sharedData("series-descriptions.csv"), "utf8").trim().split(/\r?\n/).slice(1);
  const rows = lines
    .map((line) => line.split(","))
    .filter(([description]) => isHeldOut(description) === heldOut)
    .map(([description, kind]) => ({ description, truth: TRUTH[kind], ...judge(description) }));
  const marked = rows.filter(
    ({ truth, description }) =>
      truth.startsWith("t1") && MARKS_CONTRAST.test(description) && !/pre.?post/i.test(description),
  );
  const share = (all: typeof rows, counts: (row: (typeof rows)[number]) => boolean) => ({
    count: all.filter(counts).length,
    of: all.length,
  });
  return {
    weightingRight: share(rows, ({ role, truth }) => role?.slice(0, 2) === truth.slice(0, 2)),
    contrastRight: share(marked, ({ description, truth }) => contrastInText(description) === (truth === "t1c")),
    confidentlyWrong: share(rows, ({ role, truth, sure }) => sure && role !== truth),
    unsure: share(rows, ({ sure }) => !sure),
  };
}
