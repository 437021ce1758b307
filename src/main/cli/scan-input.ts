import { Refusal } from "../../core/refusal.ts";
import type { Catalogue } from "../intake/index.ts";
import { tell } from "./output.ts";

/** Scans the input, and refuses it if it holds no study. */
export async function scanStudies(paths: readonly string[]): Promise<Catalogue> {
  const { scanInput } = await import("../intake/index.ts");
  const catalogue = await scanInput(paths);
  if (catalogue.listing.studies.length > 0) return catalogue;
  tell(...catalogue.listing.problems);
  throw new Refusal(`No DICOM or NIfTI images were found in ${paths.join(", ")}. Give a study's folder or zip file.`);
}
