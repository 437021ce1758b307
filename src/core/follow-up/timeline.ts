import { statusOf, type ListedCase } from "../cases/summary.ts";
import type { FollowUp, Plan } from "./follow-up.ts";
import { casesOfPatient, planOfPatient } from "./patient.ts";

/** A saved case with what it says of the follow-up. */
export interface FiledCase extends ListedCase {
  readonly followUp: FollowUp;
}

export interface Library {
  readonly cases: readonly FiledCase[];
  /** How many cannot be read, so that nobody knows whose they are. */
  readonly unreadable: number;
}

/** Why a case of the patient is not compared with the open one. */
export type Absence = "undated" | "leftOut" | "sameStudy" | "sameDay" | "later";

export interface Visit {
  readonly filed: FiledCase;
  /** YYYY-MM-DD, or empty. */
  readonly date: string;
  readonly absence?: Absence;
}

export interface Timeline {
  readonly plan: Plan;
  readonly open: Visit;
  /** All the patient's cases, oldest first. */
  readonly visits: readonly Visit[];
  /** The earlier studies that count, oldest first. */
  readonly priors: readonly Visit[];
}

export const isReviewed = ({ summary }: ListedCase): boolean =>
  statusOf({ ...summary, isSigned: undefined }) === "Reviewed";

/** A header may hold a day that no calendar has. */
const isDate = (date: string): boolean => new Date(date).toJSON()?.startsWith(`${date}T`) ?? false;

/** `openId` must be in the library. Of a day's cases one counts: a reviewed one before others, then the newest. */
export function timelineOf(library: readonly FiledCase[], openId: string): Timeline {
  const cases = casesOfPatient(library, openId);
  const plan = planOfPatient(library, cases);
  const dated = cases
    .map((filed) => ({ filed, date: [plan.dates[filed.id] ?? filed.study.date].find(isDate) ?? "" }))
    .sort(
      (a, b) =>
        a.date.localeCompare(b.date) ||
        Number(isReviewed(b.filed)) - Number(isReviewed(a.filed)) ||
        b.filed.createdAt.localeCompare(a.filed.createdAt),
    );
  const [{ date: today, filed: own }] = dated.filter(({ filed }) => filed.id === openId);
  const taken = new Map([[today, own.study.id]]);
  const visits = dated.map(({ filed, date }): Visit => {
    if (date === "") return { filed, date, absence: "undated" };
    if (filed.id === openId) return { filed, date };
    if (plan.leftOut.includes(filed.id)) return { filed, date, absence: "leftOut" };
    if (taken.has(date)) return { filed, date, absence: taken.get(date) === filed.study.id ? "sameStudy" : "sameDay" };
    taken.set(date, filed.study.id);
    return date < today ? { filed, date } : { filed, date, absence: "later" };
  });
  const [open] = visits.filter(({ filed }) => filed.id === openId);
  return { plan, open, visits, priors: visits.filter((visit) => visit !== open && !visit.absence) };
}
