import { Option, type Command } from "commander";
import { existsSync } from "node:fs";
import { Refusal } from "../../core/refusal.ts";
import { ROLE_NAMES, roleEntries, ROLES, type ByRole } from "../../core/roles.ts";
import { BOTH_NETWORKS, PROVIDER_WISHES } from "../../core/segmentation.ts";
import type { Study } from "../../core/study.ts";
import type { Catalogue } from "../intake/index.ts";
import { chooseModels } from "../pipeline/networks/choose-models.ts";
import { chooseRoles, NONE } from "./choose-roles.ts";
import { printBatch } from "./describe-batch.ts";
import { printWritten } from "./describe-results.ts";
import { tell } from "./output.ts";
import { exportOption, parseFormats } from "./parse-formats.ts";
import type { Settings } from "./run-case.ts";
import { scanStudies } from "./scan-input.ts";
import { segmentBatch } from "./segment-batch.ts";
import { planCase, segmentCase } from "./segment-case.ts";

export interface SegmentOptions extends Settings, ByRole<string> {
  readonly out: string;
  readonly study?: string;
  readonly export?: string;
}

/** The studies from which one case is to be made, or nothing if this is a batch. */
function singleCase(catalogue: Catalogue, names: ByRole<string>, id?: string): readonly Study[] | undefined {
  const { studies } = catalogue.listing;
  if (id !== undefined) {
    const study = studies.find((each) => each.id === id);
    if (study) return [study];
    throw new Refusal(`There is no study with the id ${id}. "inspect" lists them.`);
  }
  const usable = studies.filter(({ series }) => series.some(({ unusable }) => !unusable));
  const named = roleEntries(names).filter(([, name]) => name !== NONE);
  // A number or a description can recur in every study of a batch. A path or an id picks one series.
  const ids = studies.flatMap(({ series }) => series.map((each) => each.id));
  if (named.length > 0 && named.every(([, name]) => existsSync(name) || ids.includes(name))) return studies;
  if (usable.length === 1) return usable;
  return studies.length === 1 ? studies : undefined;
}

export async function segment(inputs: readonly string[], options: SegmentOptions, command: Command): Promise<void> {
  const { out, study, model, provider, wholeBrain, export: formats, ...names } = options;
  const job = { settings: { model, provider, wholeBrain }, wanted: parseFormats(formats), folder: out };
  await chooseModels(model);
  const paths = [...inputs, ...roleEntries(names).flatMap(([, name]) => (existsSync(name) ? [name] : []))];
  if (paths.length === 0) throw new Refusal("Name a study's folder, or its files with --t1, --t1c, --t2 and --flair.");
  const catalogue = await scanStudies(paths);
  tell(...catalogue.listing.problems);

  const studies = singleCase(catalogue, names, study);
  if (!studies) return printBatch(command, await segmentBatch({ ...job, catalogue }, names));
  const plan = await planCase({ ...job, catalogue, seriesIds: chooseRoles(names, studies, catalogue) });
  printWritten(command, await segmentCase(plan), out);
}

export const withSettings = (command: Command): Command =>
  command
    .option("--model <name>", "both, iresunet3plus, soresunet, or a model folder", BOTH_NETWORKS)
    .addOption(new Option("--provider <name>", "what runs the networks").choices(PROVIDER_WISHES).default("auto"));

export function addSegment(program: Command): void {
  const command = program
    .command("segment")
    .description("segment a study, or each study of a folder, and measure the volumes")
    .argument("[input...]", "folders, zip files, or DICOM or NIfTI files")
    .requiredOption("--out <folder>", "where segmentation.nii.gz and measurements.json go");
  withSettings(command)
    .option("--whole-brain", "run the networks on the whole brain, not only around candidates (slower)")
    .addOption(exportOption("what else to write"))
    .option("--study <id>", "only this study of the input");
  for (const role of ROLES) {
    command.option(
      `--${role} <series>`,
      `the ${ROLE_NAMES[role]}: a path, series number, description, id, or "${NONE}"`,
    );
  }
  command.action(segment);
}
