import type { Decisions } from "../../src/core/cases/decisions.ts";
import type { CaseEvent } from "../../src/core/cases/event.ts";
import { IDENTITY } from "../../src/core/geometry/affine.ts";
import { ReportDesk } from "../../src/main/export/report/desk.ts";
import { PLAIN } from "./ball-case.ts";
import { appendEvents, writeSavedCase } from "./saved-case.ts";
import { signCase } from "./signing.ts";
import { eventsOf, smallCase } from "./small-case.ts";

const lesion = { areaId: 1, atMm: [-2.3, 0.9, 11.7] } as const;
const line = (x: number, y: number) =>
  [
    [-2.3 - x, 0.9 - y, 11.7],
    [-2.3 + x, 0.9 + y, 11.7],
  ] as const;
const decidedAt = "2026-03-05T09:00:00.000Z";

/** Every field of each topic. */
export const MEASURING: Required<NonNullable<Decisions["measuring"]>> = {
  method: "withNecrosis",
  located: [{ lesion, locations: ["frontal", "insula"] }],
  dragged: [{ lesion, method: "withNecrosis", longMm: line(3, 0), shortMm: line(0, 2), contourSum: 1 }],
  midlineShift: { plane: "axial", lineMm: line(0, 8), displacedMm: [0.2, 0.9, 11.7] },
  rulers: [{ plane: "axial", endsMm: line(4, 3) }],
};

export const FOLLOW_UP: Required<NonNullable<Decisions["followUp"]>> = {
  links: [{ identity: "another key", isSamePatient: true, decidedAt }],
  plan: {
    decidedAt,
    identities: ["phantom", "another key"],
    dates: { "prior.case": "2025-11-20" },
    leftOut: ["repeat.case"],
    method: "withNecrosis",
    criterion: "products",
    baselines: [{ caseId: "prior.case", date: "2025-11-20", targets: [lesion] }],
    surgeries: ["2025-08-01"],
    radiotherapies: [{ start: "2025-09-01", end: "2025-10-13" }],
  },
  motions: { "prior.case": IDENTITY, "stranger.case": null },
  matches: [{ lesion, earlier: [{ caseId: "prior.case", lesion }] }],
  steroids: "same",
  clinicalState: "better",
  response: { category: "stable", basis: "as the reader saw it" },
};

/** A case with every kind of event: an import, a review, each topic, and a report that was signed, amended and signed. */
export async function writeFormat2Case(library: string) {
  const small = smallCase();
  const slices = small.origins.t1c!.slices.map((slice, n) => (n === 13 ? { ...slice, seriesUid: "2.25.9" } : slice));
  const made = { ...small, origins: { t1c: { ...small.origins.t1c!, slices } } };
  const [{ step }] = eventsOf(made.segmentation, [[3405, 3, 4]]);
  const record = { id: 1, seed: [5, 13, 8], status: "unreviewed" } as const;
  const lesions = { before: [record], after: [{ ...record, status: "accepted" as const }] };
  const events: CaseEvent[] = [
    { kind: "checked" },
    { kind: "step", step: { ...step, name: "Import", imported: { format: "SEG", outsideMl: 0.25 } } },
    { kind: "step", step: { kind: "edit", name: "Accept lesion", voxels: [], lesions } },
    { kind: "decided", decisions: { measuring: MEASURING, followUp: FOLLOW_UP } },
  ];
  const folder = await writeSavedCase(library, made, events);
  await signCase(folder, "First Reader");
  const { figures } = await new ReportDesk(folder).view(PLAIN);
  const wording = { findings: { text: "A small ball.", figures }, impression: { text: "Phantom: 所見なし", figures } };
  await appendEvents(folder, [{ kind: "decided", decisions: { wording } }]);
  await signCase(folder, "Second Reader");
  return folder;
}
