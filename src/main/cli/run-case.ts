import type { Alignment } from "../../core/alignment.ts";
import { findSeries, type CaseSubject } from "../../core/cases/subject.ts";
import type { Volume } from "../../core/image/volume.ts";
import { filledRoles, mapRoles, referenceRole, roleEntries, type ByRole } from "../../core/roles.ts";
import type { Format } from "../../core/transfer/formats.ts";
import { drawnRoles, gridAlone } from "../export/read-for-export.ts";
import { loadSeries, type Catalogue, type SeriesSource } from "../intake/index.ts";
import { runPipeline, type PipelineRequest } from "../pipeline/run.ts";
import type { Origins } from "../store/schema.ts";
import { uneditedCase, type WholeCase } from "../store/whole-case.ts";
import { progressLines } from "./progress-lines.ts";

export type Settings = Pick<PipelineRequest, "model" | "provider" | "wholeBrain">;

export interface ChosenStudy {
  readonly subject: CaseSubject;
  readonly sources: ByRole<SeriesSource>;
  readonly origins: Origins;
}

/** The study is the reference's. NIfTI files carry none, so their folders prove nothing and they count as part of it. */
export function subjectOf({ listing }: Catalogue, seriesIds: ByRole<string>): CaseSubject {
  const chosen = findSeries(listing, seriesIds);
  const reference = referenceRole(filledRoles(chosen));
  const [[, { study }]] = roleEntries(chosen).filter(([role]) => role === reference);
  return { study, series: mapRoles(chosen, (one) => (one.study.format === "nifti" ? { ...one, study } : one)) };
}

/** Segments a study. Its images are let go, so that the networks have the memory; those to be drawn are read again. */
export async function runCase(
  { sources, ...study }: ChosenStudy,
  settings: Settings,
  formats: readonly Format[],
): Promise<WholeCase> {
  const images: ByRole<Volume> = {};
  const found: Alignment[] = [];
  const result = await runPipeline(
    { ...settings, sources },
    {
      onProgress: progressLines(),
      onSequence: (role, volume) => (images[role] = gridAlone(volume)),
      onAlignment: (alignment) => found.push(alignment),
    },
  );
  const drawn = drawnRoles(sources, formats);
  for (const [role, source] of roleEntries(sources)) if (drawn.includes(role)) images[role] = await loadSeries(source);
  const [alignment] = found;
  return uneditedCase({ ...study, ...result, images, alignment, settings: { model: settings.model, corrections: {} } });
}
