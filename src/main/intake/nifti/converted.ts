import { basename } from "node:path";
import { makeId } from "../catalogue.ts";
import type { NiftiFile } from "./describe.ts";
import { NIFTI_ENDING, wordsOf } from "./names.ts";

/** What dcm2niix adds for an echo, a phase image or a resampled copy. */
const POSTFIX = /(_(e\d+|ph|real|imaginary|ADC|i\d{5}|(Eq|Tilt|Crop)_\d+))+$/;

/** Renames the files of one folder by what their sidecars say, so that those of one study fall together. */
export const nameBySidecars = (files: readonly NiftiFile[]): NiftiFile[] => separateOwners(dropSeriesNames(files));

/** In a converter's `7_Brain_VIEW_FLAIR`, only what is left without the series' number and name can name the case. */
function dropSeriesNames(files: readonly NiftiFile[]): readonly NiftiFile[] {
  const prefixes = files.map(findCaseWords);
  const areConverted = files.every(({ sidecar }, i) => !sidecar || prefixes[i]);
  if (!areConverted) return files;
  return files.map((file, i) => {
    const prefix = prefixes[i];
    return prefix
      ? { ...file, name: { ...file.name, prefix, isSettled: true, sequence: wordsOf(file.sidecar?.description ?? "") } }
      : file;
  });
}

function findCaseWords({ file, name, sidecar }: NiftiFile): string[] | undefined {
  // The study's date and time, in dcm2niix's default names, have told the case already.
  if (!sidecar || name.bidsSubject || name.prefix.some((word) => /^\d{14}$/.test(word))) return undefined;
  const spell = (text: string): string => `_${text.match(/[a-z\d]+/gi)?.join("_") ?? ""}_`;
  const stem = spell(basename(file.path).replace(NIFTI_ENDING, "").replace(POSTFIX, ""));
  const series = [sidecar.description, sidecar.protocol].map(spell).find((text) => stem.includes(text));
  const words = wordsOf(series ? stem.replace(series, "_") : stem);
  const number = words.findLastIndex((word) => Number(word) === sidecar.seriesNumber);
  return (series || name.sequence.length === 0) && number >= 0 ? words.toSpliced(number, 1) : undefined;
}

/** Sidecars that were not anonymised say whose they are. */
function separateOwners(files: readonly NiftiFile[]): NiftiFile[] {
  const areSeveral = new Set(files.map(({ sidecar }) => sidecar?.owner).filter(Boolean)).size > 1;
  return files.map((file) => {
    const owner = areSeveral && file.sidecar?.owner;
    return owner ? { ...file, name: { ...file.name, prefix: [...file.name.prefix, makeId(owner)] } } : file;
  });
}
