import { constants, getPriority, setPriority } from "node:os";
import type { Alignment } from "../../../core/alignment.ts";
import { holdsSeries, type CaseSubject } from "../../../core/cases/subject.ts";
import type { Volume } from "../../../core/image/volume.ts";
import type { RunRequest } from "../../../core/ipc/contract.ts";
import type { ProviderReport } from "../../../core/ipc/settings.ts";
import { Refusal } from "../../../core/refusal.ts";
import { filledRoles, mapRoles, onlyRoles, type ByRole } from "../../../core/roles.ts";
import { loadSeries, readOrigin } from "../../intake/index.ts";
import { openCaseFiles } from "../../store/case-files.ts";
import { createCase, type NewCase } from "../../store/create-case.ts";
import { readImage, readOrigins } from "../../store/read-case.ts";
import type { Origins } from "../../store/schema.ts";
import type { NetworkChoice } from "../preferences.ts";
import type { ChosenInput } from "./input-jobs.ts";
import { reportProgress, reportSegmentation, reportSequence, type JobContext } from "./job-context.ts";

/** Series that intake has found, or the folder of a saved case. */
export type RunSource = ChosenInput | string;

interface Material {
  readonly subject: CaseSubject;
  readonly sources: ByRole<() => Promise<Volume>>;
  /** Complete once the sources have been read. */
  readonly origins: Origins;
}

/** The headers are read along with the pixels, as the CD may be out before the run ends. */
function fromInput({ subject, sources }: ChosenInput): Material {
  const origins: Origins = {};
  const readers = mapRoles(sources, (source, role) => async () => {
    const volume = await loadSeries(source);
    const origin = await readOrigin(source);
    if (origin) origins[role] = origin;
    return volume;
  });
  return { subject, sources: readers, origins };
}

async function fromCase(folder: string, { seriesIds }: RunRequest): Promise<Material> {
  const files = await openCaseFiles(folder);
  const { study, series } = files.record.subject;
  if (!holdsSeries(files.record.subject, seriesIds)) {
    throw new Refusal("These series are not in the saved case. Open the study again.");
  }
  const roles = filledRoles(seriesIds);
  return {
    subject: { study, series: onlyRoles(series, roles) },
    sources: mapRoles(seriesIds, (_, role) => () => readImage(files, role)),
    origins: onlyRoles(await readOrigins(files), roles),
  };
}

/** The last run's result. The engine is kept until it has been saved. */
let finished: NewCase | undefined;

export const RUN_JOBS = {
  async warmUp(): Promise<void> {
    await import("../../pipeline/run.ts");
  },

  async segment(
    { source, request, networks }: { source: RunSource; request: RunRequest; networks: NetworkChoice },
    context: JobContext,
  ): Promise<void> {
    // A run takes every core, and the reader is looking at the images meanwhile.
    setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
    const { runPipeline } = await import("../../pipeline/run.ts");
    const { sources, ...identity } = typeof source === "string" ? await fromCase(source, request) : fromInput(source);
    const images: ByRole<Volume> = {};
    let alignment: Alignment | undefined;
    const result = await runPipeline(
      { ...networks, sources, corrections: request.corrections },
      {
        onProgress: (progress) => reportProgress(context, progress),
        onSequence: (role, volume) => reportSequence(context, role, (images[role] = volume)),
        onAlignment: (found) => context.report({ kind: "alignment", alignment: (alignment = found) }),
      },
    );
    finished = alignment && { ...identity, ...result, images, alignment, settings: request };
    reportSegmentation(context, result.segmentation);
  },

  /** Returns the new case's folder. */
  createCase(library: string): Promise<string> {
    if (!finished) throw new Refusal("There is no result to save.");
    return createCase(library, finished);
  },

  async checkProviders(model: string): Promise<ProviderReport> {
    const { chooseModels } = await import("../../pipeline/networks/choose-models.ts");
    const { examineProviders } = await import("../../pipeline/networks/examine-providers.ts");
    const { allModels } = await import("../../pipeline/networks/index.ts");
    return examineProviders(allModels(await chooseModels(model)));
  },
};
