import type { FollowUpSummary } from "../../src/core/follow-up/summary.ts";

const point = (date: string, enhancing: number, oedema: number, isReviewed = true) => ({
  date,
  volumesMl: { enhancing, nonEnhancingCore: 1, oedema, core: enhancing + 1, whole: enhancing + 1 + oedema },
  isReviewed,
  isBaseline: false,
  isNadir: false,
});

/** Made up, with something in every field that the report prints. */
export const PROGRESSION: FollowUpSummary = {
  points: [
    point("2025-03-10", 9, 20, false),
    point("2025-06-20", 4, 9),
    point("2025-10-01", 2, 4),
    point("2026-03-04", 5.5, 6),
  ],
  treatments: { surgeries: ["2025-03-14"], radiotherapies: [{ start: "2025-04-10", end: "2025-05-22" }] },
  method: "Sum of products of the enhancing tumour.",
  changes: {
    columns: [
      { title: "Baseline", date: "2025-06-20" },
      { title: "Nadir, prior", date: "2025-10-01" },
    ],
    rows: [
      {
        title: "Sum of products",
        now: "484 mm²",
        earlier: [
          { figure: "390 mm²", change: "+24%" },
          { figure: "242 mm²", change: "+100%" },
        ],
      },
      {
        title: "Enhancing tumour",
        now: "5.5 mL",
        earlier: [
          { figure: "4.0 mL", change: "+38%" },
          { figure: "2.0 mL", change: "+175%" },
        ],
      },
    ],
  },
  newLesions: ["Lesion 2"],
  response: {
    category: "Progression",
    standing: "Suggested, not confirmed by the reader",
    isConfirmed: false,
    needsConfirmation: "It lies within 12 weeks of radiotherapy.",
    reasons: ["The sum of products is 100% larger than at the nadir of 1 Oct 2025."],
  },
  lacks: [],
  clinical: ["Steroids are unchanged."],
  cautions: ["The networks learnt from scans before surgery."],
};
