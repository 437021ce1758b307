import { Option } from "commander";
import { Refusal } from "../../core/refusal.ts";
import { FORMATS, formatsFor, type Format } from "../../core/transfer/formats.ts";

export const ALL = "all";
/** The labels are always written, so this asks for nothing more. */
const LABELS = "nifti";
const NAMES: readonly string[] = [...FORMATS, LABELS, ALL];

/** The formats that the user wants of a case, given whether it can have DICOM. */
export type WantedFormats = (hasDicom: boolean) => Format[];

export const exportOption = (purpose: string): Option =>
  new Option("--export <formats>", `${purpose}: any of ${FORMATS.join(",")}, or "${ALL}" that the study allows`)
    // Given twice, it adds up.
    .argParser((list: string, earlier?: string) => (earlier ? `${earlier},${list}` : list));

export function parseFormats(list = ""): WantedFormats {
  const names = list.toLowerCase().match(/[^\s,]+/g) ?? ([] as string[]);
  const unknown = names.filter((name) => !NAMES.includes(name));
  if (unknown.length > 0) {
    throw new Refusal(`There is no format "${unknown.join('" or "')}". --export takes any of ${NAMES.join(", ")}.`);
  }
  return (hasDicom) =>
    FORMATS.filter(
      (format) => names.includes(format) || (names.includes(ALL) && formatsFor(hasDicom).includes(format)),
    );
}
