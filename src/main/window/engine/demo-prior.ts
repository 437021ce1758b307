import { BOTH_NETWORKS } from "../../../core/segmentation.ts";
import type { Study } from "../../../core/study.ts";
import type { NetworkChoice } from "../preferences.ts";
import { INPUT_JOBS } from "./input-jobs.ts";
import type { JobContext } from "./job-context.ts";
import { RUN_JOBS } from "./run-jobs.ts";

interface DemoPrior {
  /** An empty folder for its DICOM. */
  readonly scratch: string;
  readonly library: string;
  readonly networks: NetworkChoice;
}

/** Generates an earlier study of the demo's phantom, and takes it the way of any other into the worklist. */
export async function addDemoPrior({ scratch, library, networks }: DemoPrior): Promise<void> {
  const { writeDemoPrior } = await import("../../demo/write-study.ts");
  await writeDemoPrior(scratch);
  let studies: readonly Study[] = [];
  const unseen: JobContext = {
    report: (report) => (studies = report.kind === "listing" ? report.listing.studies : studies),
    onProgress: () => undefined,
  };
  await INPUT_JOBS.scan([scratch], unseen);
  const [{ id: studyId, proposal }] = studies;
  const request = { seriesIds: proposal.seriesIds, model: BOTH_NETWORKS, corrections: {} };
  await RUN_JOBS.segment({ source: INPUT_JOBS.chooseSeries({ studyId, ...request }), request, networks }, unseen);
  await RUN_JOBS.createCase(library);
}
