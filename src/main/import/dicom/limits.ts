import { Refusal } from "../../../core/refusal.ts";
import { count } from "../../intake/limits.ts";

/** Each is several times what a head's segmentation needs. */
const LIMITS = {
  "MB, on disk or inflated": 500,
  segments: 1000,
  frames: 50_000,
  "million pixels": 4000,
  "million pixels in a frame": 20,
  "MB of contours": 100,
  "km of contours": 20,
  "litres of segments on the case's grid": 60,
};

export const MAX_BYTES = LIMITS["MB, on disk or inflated"] * 1e6;

export function checkLimit(amount: number, unit: keyof typeof LIMITS): void {
  if (amount <= LIMITS[unit]) return;
  throw new Refusal(
    `It has more than ${count(LIMITS[unit])} ${unit}, which is the limit. Export only the tumour's segments.`,
  );
}

export const damaged = (what: string): Refusal => new Refusal(`${what}. Copy or export it again.`);
