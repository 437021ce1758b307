import type { ParsedHeader } from "./parse.ts";

const STORAGE = "1.2.840.10008.5.1.4.1.1.";

const NOT_IMAGES: readonly [RegExp, string][] = [
  [/^88\.|^104\./, "a report or document"],
  [/^66\.[4-7]$|^481\.3$/, "a segmentation or a set of contours"],
  [/^11\./, "a presentation state"],
  [/^4\.2$/, "spectroscopy"],
  [/^(66|67|481|9)(\.|$)/, "data for other programs"],
];

const MODALITY_NAMES: Record<string, string> = { CT: "CT", PT: "PET", US: "ultrasound", CR: "X-ray", DX: "X-ray" };

const classOf = (sopClass: string): string => (sopClass.startsWith(STORAGE) ? sopClass.slice(STORAGE.length) : "");

/** Why a file that may be quite sound gives no greyscale image. */
export function whyNoImages({ sopClass, attributes, stoppedAt }: ParsedHeader): string | undefined {
  const kind = NOT_IMAGES.find(([classes]) => classes.test(classOf(sopClass)))?.[1];
  if (kind) return `It is ${kind}, not a scan.`;
  const isColour =
    (attributes.uint16("SamplesPerPixel") ?? 1) > 1 || /^PALETTE/.test(attributes.code("PhotometricInterpretation"));
  if (isColour) return "It is a screenshot or other colour picture, not a scan.";
  const mustHavePixels = /^[24](\.|$)/.test(classOf(sopClass)) || !attributes.code("SeriesInstanceUID");
  return stoppedAt === "end" && !mustHavePixels ? "It holds no images." : undefined;
}

/** Why images are not MR images as a scanner makes them. */
export function whyNotMr(sopClass: string, modality: string): string | undefined {
  if (/^7(\.|$)/.test(classOf(sopClass))) return "It is a screenshot or other secondary capture, not a scan.";
  if (modality === "MR" || (/^(OT)?$/.test(modality) && /^4(\.|$)/.test(classOf(sopClass)))) return undefined;
  return `It is ${MODALITY_NAMES[modality] ?? `of modality "${modality}"`}, not MRI.`;
}
