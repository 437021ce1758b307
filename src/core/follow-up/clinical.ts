import { daysBetween } from "./dates.ts";
import type { FollowUp, Plan } from "./follow-up.ts";
import { RANO, type Category } from "./rano.ts";

/** Both are against the baseline, and part of the stored format. */
export const STEROIDS = ["none", "lower", "same", "higher"] as const;
export const CLINICAL_STATES = ["better", "same", "worse"] as const;

export const STEROID_NAMES: Record<(typeof STEROIDS)[number], string> = {
  none: "none",
  lower: "lower dose",
  same: "same dose",
  higher: "higher dose",
};

export const CLINICAL_NAMES: Record<(typeof CLINICAL_STATES)[number], string> = {
  better: "improved",
  same: "stable",
  worse: "worse",
};

export const isResponse = (category: Category): boolean => ["complete", "partial", "minor"].includes(category);

export const describeClinical = ({ steroids, clinicalState }: FollowUp): string[] => [
  ...(steroids ? [`Steroids: ${STEROID_NAMES[steroids]}.`] : []),
  ...(clinicalState ? [`Clinical state: ${CLINICAL_NAMES[clinicalState]}.`] : []),
];

/** The suggestion rests on the images alone. These say where the reader's own entries speak against it. */
export function clinicalDoubts(category: Category, { steroids, clinicalState }: FollowUp): string[] {
  const doubts: [boolean, string][] = [
    [isResponse(category) && steroids === "higher", "A higher dose of steroids rules out a response under RANO."],
    [
      category === "complete" && (steroids === "lower" || steroids === "same"),
      "A complete response under RANO needs the patient to be off steroids.",
    ],
    [
      category !== "progression" && clinicalState === "worse",
      "Clinical worsening that is due to the tumour is progression under RANO, whatever the images show.",
    ],
    [isResponse(category) && !(steroids && clinicalState), "Steroids or clinical state have not been entered."],
  ];
  return doubts.flatMap(([holds, doubt]) => (holds ? doubt : []));
}

/** The usual length of a course, for one whose start is not known. */
const COURSE_DAYS = 42;

export const hasBegun = ({ start, end }: Plan["radiotherapies"][number], date: string): boolean =>
  start ? start <= date : daysBetween(date, end) <= COURSE_DAYS;

/** Why a later scan must bear a category out, where one must. */
export function whyConfirm(category: Category, date: string, courses: Plan["radiotherapies"]): string | undefined {
  if (isResponse(category)) return "Needs confirmation: a response must hold on a later scan.";
  const weeks = RANO.weeksAfterRadiotherapy;
  const isSoon = courses.some((course) => hasBegun(course, date) && daysBetween(course.end, date) <= 7 * weeks);
  if (category !== "progression" || !isSoon) return undefined;
  return `Needs confirmation: within ${weeks} weeks of radiotherapy, this may be pseudoprogression.`;
}
