import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { InputFile } from "../files/input-file.ts";
import { describeFile, readStart } from "../files/read-bytes.ts";
import { secondsOfDay, type Evidence } from "../roles/evidence.ts";
import { NIFTI_ENDING } from "./names.ts";

type Json = Record<string, unknown>;

/** The JSON files that the scan has met, by path. */
export type JsonFiles = ReadonlyMap<string, InputFile>;

export interface Sidecar extends Evidence {
  readonly protocol: string;
  /** The patient and the study, or empty. */
  readonly owner: string;
  readonly isUnreadable: boolean;
}

const MAX_JSON_BYTES = 4e6;
/** The files that dcm2niix derives from another share its sidecar. */
const DERIVED = /(_(ADC|(Eq|Tilt|Crop)_\d+))+$/;

/** Stands for a file that is there but cannot be read, and so may contradict what the names suggest. */
const UNREADABLE: Json = {};

function readJson(path: string, met: JsonFiles): Json | undefined {
  if (!met.has(path) && !existsSync(path)) return undefined;
  try {
    const bytes = readStart(met.get(path) ?? describeFile(path), MAX_JSON_BYTES);
    return Object(JSON.parse(new TextDecoder().decode(bytes))) as Json;
  } catch {
    return UNREADABLE;
  }
}

/** What the BIDS or dcm2niix sidecar beside an image says, if there is one. */
export function readSidecar(imagePath: string, met: JsonFiles): Sidecar | undefined {
  const stem = imagePath.replace(NIFTI_ENDING, "");
  const json = readJson(`${stem}.json`, met) ?? (DERIVED.test(stem) && readJson(stem.replace(DERIVED, ".json"), met));
  if (!json) return undefined;
  const text = (key: string): string =>
    [json[key]]
      .flat()
      .filter((value) => typeof value === "string")
      .join("\\");
  const number = (key: string, factor = 1): number | undefined =>
    typeof json[key] === "number" ? json[key] * factor : undefined;
  return {
    description: text("SeriesDescription") || text("ProtocolName"),
    isUnreadable: json === UNREADABLE,
    protocol: text("ProtocolName"),
    owner: text("PatientID") + text("PatientName") + text("StudyInstanceUID"),
    imageType: text("ImageType"),
    scanningSequence: text("ScanningSequence"),
    sequenceName: text("SequenceName"),
    contrastAgent: text("ContrastBolusAgent") || text("ContrastBolusIngredient"),
    repetitionMs: number("RepetitionTime", 1000),
    echoMs: number("EchoTime", 1000),
    inversionMs: number("InversionTime", 1000),
    flipDegrees: number("FlipAngle"),
    seriesNumber: number("SeriesNumber"),
    seconds: secondsOfDay(text("AcquisitionTime")),
  };
}

/** The channels' names from the `dataset.json` of the Medical Segmentation Decathlon or nnU-Net; none if it is damaged. */
export function readChannelNames(folder: string, met: JsonFiles): string[] | undefined {
  const json = readJson(join(folder, "dataset.json"), met) ?? readJson(join(dirname(folder), "dataset.json"), met);
  if (json === UNREADABLE) return [];
  const names = json?.modality ?? json?.channel_names;
  return names ? Object.values(names).map(String) : undefined;
}
