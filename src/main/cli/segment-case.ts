import { createHash } from "node:crypto";
import { mapRoles, ROLE_NAMES, roleEntries, type ByRole } from "../../core/roles.ts";
import { prepareResultsFolder, readResults, writeResults, type SavedMeasurements } from "../export/results.ts";
import { chooseSources, type Catalogue } from "../intake/index.ts";
import { chooseModels } from "../pipeline/networks/choose-models.ts";
import { allModels } from "../pipeline/networks/index.ts";
import { runPipeline, type PipelineRequest } from "../pipeline/run.ts";
import { VERSION } from "../version.ts";
import { nameSeries } from "./choose-roles.ts";
import { tell } from "./output.ts";
import { progressLines } from "./progress-lines.ts";

export type Settings = Pick<PipelineRequest, "model" | "provider" | "wholeBrain">;

export interface CaseJob {
  readonly catalogue: Catalogue;
  readonly seriesIds: ByRole<string>;
  readonly settings: Settings;
  readonly folder: string;
}

/** Changes when the source files, the models or a setting that affects the result do. */
async function runIdOf({ catalogue, seriesIds, settings }: CaseJob): Promise<string> {
  const choice = await chooseModels(settings.model);
  const models = [choice.tumour, allModels(choice)].map((each) => each.map(({ sha256 }) => sha256));
  const sources = roleEntries(mapRoles(seriesIds, (id) => catalogue.sources[id]));
  const subject = JSON.stringify([VERSION, models, settings.wholeBrain ?? false, sources]);
  return createHash("sha256").update(subject).digest("hex").slice(0, 32);
}

/** The results of an earlier run of the very same job, if they are there. */
export async function finishedResults(job: CaseJob): Promise<SavedMeasurements | undefined> {
  const saved = await readResults(job.folder);
  return saved?.runId === (await runIdOf(job)) ? saved : undefined;
}

export async function segmentCase(job: CaseJob): Promise<SavedMeasurements> {
  const { catalogue, seriesIds, settings, folder } = job;
  const sources = chooseSources(catalogue, seriesIds);
  const runId = await runIdOf(job);
  const all = catalogue.listing.studies.flatMap((study) => study.series);
  for (const [role, id] of roleEntries(seriesIds)) {
    for (const series of all.filter((each) => each.id === id)) {
      tell(`${ROLE_NAMES[role]}: ${nameSeries(series)}`, ...series.problems.map((problem) => `  ${problem}`));
    }
  }
  await prepareResultsFolder(folder);
  const result = await runPipeline({ ...settings, sources }, { onProgress: progressLines() });
  return writeResults(folder, result, runId);
}
