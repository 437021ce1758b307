import type { Evidence } from "./evidence.ts";
import { unfitKindInText } from "./words.ts";

export const MIN_SLICES = 4;

const UNFIT_IMAGE_TYPES: readonly [RegExp, string][] = [
  [/^(LOCALIZER|SCOUT)$/, "a localiser"],
  [/^(DIFFUSION|E?ADC|TRACEW|FA|TENSOR|ISOTROPIC)$/, "a diffusion scan"],
  [/^(PERFUSION|ASL|RCB[FV]|MTT|TTP)$/, "a perfusion scan"],
  [/^FMRI$/, "a functional scan"],
  [/^MOSAIC$/, "a mosaic of echo-planar slices"],
  [/^(SCREEN SAVE|CSA REPORT)$/, "a screenshot"],
  [/^(SUB|SUBTRACTION|SUBTRACTED)$/, "a subtraction"],
  [/^(PROJECTION IMAGE|PJN|MIP.*|MAXIMUM|MIN_?IP|MNIP)$/, "a projection"],
  [/^(P|PHASE|PHASE MAP|R|REAL|I|IMAGINARY)$/, "a phase, real or imaginary image"],
  [/^(F|FAT)$/, "a fat-only image"],
  [/^(T[12][ _]?MAP|T2_STAR.MAP|FIELD_MAP|B[01])$/, "a calculated map"],
];

/** Why a scan is of a kind that cannot be segmented, where it is. */
export function whyNotAnatomical({
  description,
  imageType = "",
  bValue = 0,
  sequenceName = "",
  statedWeighting = "",
}: Evidence): string | undefined {
  const values = [...imageType.toUpperCase().split("\\"), statedWeighting];
  const kind =
    UNFIT_IMAGE_TYPES.find(([type]) => values.some((value) => type.test(value.trim())))?.[1] ??
    (bValue > 10 || /ep_b\d/.test(sequenceName) ? "a diffusion scan" : unfitKindInText(description));
  return kind && `It is ${kind}, not an anatomical scan.`;
}

export const tooFewSlices = (slices: number): string | undefined =>
  slices < MIN_SLICES ? `It has only ${slices === 1 ? "one slice" : `${slices} slices`}.` : undefined;
