import { existsSync } from "node:fs";
import { mkdir, readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import pMap from "p-map";
import writeFileAtomic from "write-file-atomic";
import { messageOf, Refusal } from "../../core/refusal.ts";
import type { Series, Study } from "../../core/study.ts";
import { encodeNifti } from "../export/nifti.ts";
import type { Catalogue, SeriesSource } from "../intake/catalogue.ts";
import { loadVolume } from "../intake/load-series.ts";
import { safeFileName } from "./file-name.ts";

export interface Conversion {
  readonly written: { readonly path: string; readonly studyId: string; readonly seriesId: string }[];
  readonly problems: string[];
  /** The series that are damaged or irregular, as against those that never were stacks, such as reports. */
  readonly lostCount: number;
}

interface Job {
  readonly study: Study;
  readonly series: Series;
  readonly source: SeriesSource;
  /** The path without its ending. */
  readonly stem: string;
}

/** Writes each regular stack under `folder`, in a folder for each study if there are several. */
export async function convertAll({ listing, sources }: Catalogue, folder: string): Promise<Conversion> {
  const jobs = listing.studies.flatMap((study) => {
    const studyFolder =
      listing.studies.length > 1
        ? safeFileName(`${study.format === "nifti" ? study.description : study.date} ${study.id}`)
        : "";
    return study.series.flatMap((series) => planSeries(study, series, sources[series.id], join(folder, studyFolder)));
  });
  const claimed = new Set<string>();
  const outcomes = await pMap(jobs, (job) => convertOne(job, claimed), {
    concurrency: Math.min(4, availableParallelism() + 1),
  });

  const written: Conversion["written"] = [];
  const problems = new Set(listing.problems);
  const lost = new Set<Series>();
  for (const [i, { study, series, source }] of jobs.entries()) {
    const { path, failure } = outcomes[i];
    const where = listing.studies.length > 1 ? `Study ${study.id}: ` : "";
    const remarks = failure
      ? []
      : series.problems.filter((problem) => source === sources[series.id] && !source.fault?.includes(problem));
    for (const remark of remarks) problems.add(`${where}${source.title}: ${remark}`);
    if (path) written.push({ path, studyId: study.id, seriesId: series.id });
    else problems.add(where + failure);
    if (failure && (series.shape || (source.format === "none" && series.problems.length > 0))) lost.add(series);
  }
  return { written, problems: [...problems], lostCount: lost.size };
}

function planSeries(study: Study, series: Series, first: SeriesSource, folder: string): Job[] {
  const description =
    study.format === "nifti" ? series.description.replace(/\.nii(\.gz)?(?=,|$)/i, "") : series.description;
  const stem = join(folder, safeFileName(`${series.number ?? ""} ${description}`));
  const volumes = [first, ...(first.laterVolumes ?? [])];
  return volumes.map((source, i) => ({
    study,
    series,
    source,
    stem: volumes.length > 1 ? `${stem}_volume_${i + 1}` : stem,
  }));
}

async function convertOne({ source, stem }: Job, claimed: Set<string>): Promise<{ path?: string; failure?: string }> {
  if (source.fault) return { failure: `${source.title} is not written. ${source.fault}` };
  // Claimed before anything is awaited, so that series with one name are numbered in the order of the listing.
  let path = claim(stem, claimed);
  let volume;
  try {
    volume = await loadVolume(source);
  } catch (error) {
    return { failure: messageOf(error) };
  }
  const bytes = await encodeNifti(volume);
  try {
    await mkdir(dirname(stem), { recursive: true });
    for (; existsSync(path); path = claim(stem, claimed)) if (bytes.equals(await readFile(path))) return { path };
    await writeFileAtomic(path, bytes);
    return { path };
  } catch (error) {
    throw new Refusal(`${path} cannot be written (${messageOf(error)}). Choose another folder.`, { cause: error });
  }
}

function claim(stem: string, claimed: Set<string>): string {
  for (let copy = 1; ; copy++) {
    const path = `${stem}${copy > 1 ? `_copy${copy}` : ""}.nii.gz`;
    if (claimed.size < claimed.add(path.toLowerCase()).size) return path;
  }
}
