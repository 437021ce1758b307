import type { Meaning } from "../../../core/transfer/segments.ts";
import { TISSUE_CODES } from "../../export/dicom/codes.ts";
import type { Attributes } from "../../intake/dicom/attributes.ts";

/** Gliometer's own codes and their older SNOMED forms. "Neoplasm" and the like say too little. */
const BY_CODE = new Map<string, Meaning>([
  ...(["enhancing", "necrosis", "oedema", "cavity", "core"] as const).map(
    (meaning) => [TISSUE_CODES[meaning].CodeValue, meaning] as const,
  ),
  ["M-54000", "necrosis"],
  ["M-36300", "oedema"],
]);

const BY_WORDS: readonly (readonly [RegExp, Meaning])[] = [
  [/\b(resection|surgical|post ?op\w*) (cavity|bed)\b|^(cavity|rc)$|resektionsh/, "cavity"],
  [/\bwhole (tumou?r|lesion)\b|^wt$/, "whole"],
  [/ne[ck]ro[st]|\bnon ?enhancing (tumou?r )?core\b|\b(ncr|netc)\b/, "necrosis"],
  [/(?<!(non ?enhancing|necrotic) )\btumou?r core\b|^(core|tc)$/, "core"],
  [/\b(o?e|o)dem|\bflair (abnormality|hyperintensity)\b|^(ed|snfh)$/, "oedema"],
  [/(?<!\b(non|not|no) )\benhanc(ing|ement)\b|^et$/, "enhancing"],
];

/** Margins, sums and differences of structures are not the tissue that they are named after. */
const DERIVED = /\+|\b(\d* ?[cp]tv\d*|prv|margin|plus|minus|without|\d+ ?[cm]m)\b/;

/**
 * Editors give new segments a code by default, and copies keep theirs, so the name counts first. One that fits two
 * meanings, such as "Enhancing and necrosis", has none.
 */
export function meaningOf(name: string, code?: Attributes): Meaning | undefined {
  const plain = name.normalize("NFD").replaceAll(/\p{M}/gu, "").toLowerCase().replaceAll("œ", "oe");
  const words = plain.replaceAll(/[^\p{L}\d+]+/gu, " ").trim();
  const fits = BY_WORDS.filter(([pattern]) => pattern.test(words));
  if (fits.length > 1 || DERIVED.test(words)) return undefined;
  return fits.at(0)?.[1] ?? BY_CODE.get(code?.code("CodeValue") ?? "");
}
