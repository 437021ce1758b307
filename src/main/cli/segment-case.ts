import { hash } from "node:crypto";
import { fromAnotherStudy } from "../../core/notice.ts";
import { filledRoles, mapRoles, referenceRole, ROLE_NAMES, roleEntries } from "../../core/roles.ts";
import type { ByRole, Role } from "../../core/roles.ts";
import type { Study } from "../../core/study.ts";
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
  return hash("sha256", subject).slice(0, 32);
}

/** The results of an earlier run of the very same job, if they are there. */
export async function finishedResults(job: CaseJob): Promise<SavedMeasurements | undefined> {
  const saved = await readResults(job.folder);
  return saved?.runId === (await runIdOf(job)) ? saved : undefined;
}

/** NIfTI files carry no study, so their folders prove nothing. */
function rolesFromOtherStudies({ catalogue, seriesIds }: CaseJob): Role[] {
  const studyOf = (role: Role): Study | undefined =>
    catalogue.listing.studies.find(({ series }) => series.some(({ id }) => id === seriesIds[role]));
  const roles = filledRoles(seriesIds);
  return roles.filter((role) => studyOf(role)?.format === "dicom" && studyOf(role) !== studyOf(referenceRole(roles)));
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
  const { segmentation, outputGrid } = await runPipeline(
    { ...settings, sources },
    { onProgress: progressLines() },
  ).catch(async (error: unknown) => {
    if (await readResults(folder)) tell(`The results in ${folder} are still those of an earlier run.`);
    throw error;
  });
  const notes = [...segmentation.notes, ...rolesFromOtherStudies(job).map(fromAnotherStudy)];
  return writeResults(folder, { segmentation: { ...segmentation, notes }, outputGrid }, runId);
}
