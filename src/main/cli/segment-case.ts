import { hash } from "node:crypto";
import { filledRoles, mapRoles, referenceRole, ROLE_NAMES, roleEntries, type ByRole } from "../../core/roles.ts";
import { DICOM_FORMATS, type Format } from "../../core/transfer/formats.ts";
import { whyNoDicom } from "../export/dicom/source.ts";
import { checkFormats, exportCase, type Written } from "../export/index.ts";
import { prepareResultsFolder } from "../export/prepare-folder.ts";
import { hasFormats, readResults, type SavedMeasurements } from "../export/results.ts";
import { chooseSources, readOrigin, type Catalogue } from "../intake/index.ts";
import { chooseModels } from "../pipeline/networks/choose-models.ts";
import { allModels } from "../pipeline/networks/index.ts";
import { readLetterhead } from "../store/letterhead.ts";
import type { Origins } from "../store/schema.ts";
import { VERSION } from "../version.ts";
import { nameSeries } from "./choose-roles.ts";
import { tell } from "./output.ts";
import type { WantedFormats } from "./parse-formats.ts";
import { runCase, subjectOf, type ChosenStudy, type Settings } from "./run-case.ts";

export interface CaseJob {
  readonly catalogue: Catalogue;
  readonly seriesIds: ByRole<string>;
  readonly settings: Settings;
  readonly wanted: WantedFormats;
  readonly folder: string;
}

/** A job that has passed every check that needs no image. */
export interface Plan extends CaseJob {
  readonly study: ChosenStudy;
  readonly formats: readonly Format[];
  readonly runId: string;
}

/** Changes when the source files, the models or a setting that affects the result do. */
async function runIdOf({ catalogue, seriesIds, settings }: CaseJob): Promise<string> {
  const choice = await chooseModels(settings.model);
  const models = [choice.tumour, allModels(choice)].map((each) => each.map(({ sha256 }) => sha256));
  const sources = roleEntries(mapRoles(seriesIds, (id) => catalogue.sources[id]));
  const subject = JSON.stringify([VERSION, models, settings.wholeBrain ?? false, sources]);
  return hash("sha256", subject).slice(0, 32);
}

export async function planCase(job: CaseJob): Promise<Plan> {
  const { catalogue, seriesIds, wanted } = job;
  const sources = chooseSources(catalogue, seriesIds);
  const origins: Origins = {};
  for (const [role, source] of wanted(true).length > 0 ? roleEntries(sources) : []) {
    const origin = await readOrigin(source);
    if (origin) origins[role] = origin;
  }
  const source = { origins, alignment: { reference: referenceRole(filledRoles(sources)) } };
  const formats = wanted(whyNoDicom(source) === undefined);
  checkFormats(formats, source);
  // Damaged settings would otherwise be refused only after the networks have run.
  if (formats.includes("pdf") || formats.some((format) => DICOM_FORMATS.includes(format))) await readLetterhead();
  const study = { subject: subjectOf(catalogue, seriesIds), sources, origins };
  return { ...job, study, formats, runId: await runIdOf(job) };
}

/** The results of an earlier run of the very same job, if they are there with the formats that are wanted. */
export async function finishedResults({ folder, runId, formats }: Plan): Promise<SavedMeasurements | undefined> {
  const saved = await readResults(folder);
  return saved?.runId === runId && hasFormats(saved, formats, folder) ? saved : undefined;
}

export async function segmentCase({ study, settings, formats, folder, runId }: Plan): Promise<Written> {
  for (const [role, { series }] of roleEntries(study.subject.series)) {
    tell(`${ROLE_NAMES[role]}: ${nameSeries(series)}`, ...series.problems.map((problem) => `  ${problem}`));
  }
  await prepareResultsFolder(folder, formats);
  try {
    const whole = await runCase(study, settings, formats);
    if (formats.length > 0) tell("Exporting...");
    return await exportCase(whole, folder, formats, runId);
  } catch (error) {
    if (await readResults(folder)) tell(`The results in ${folder} are still those of an earlier run.`);
    throw error;
  }
}
