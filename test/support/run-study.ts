import type { Alignment } from "../../src/core/alignment.ts";
import { chooseSources, scanInput } from "../../src/main/intake/index.ts";
import { runPipeline } from "../../src/main/pipeline/run.ts";

/** The sources that intake proposes for the one study in a folder. */
async function proposedSources(folder: string) {
  const catalogue = await scanInput([folder]);
  return chooseSources(catalogue, catalogue.listing.studies[0].proposal.seriesIds);
}

/** The whole pipeline at its defaults, on the CPU. */
export async function runStudy(folder: string) {
  let alignment: Alignment | undefined;
  const { segmentation } = await runPipeline(
    { sources: await proposedSources(folder), model: "both", provider: "cpu" },
    { onProgress() {}, onAlignment: (found) => (alignment = found) },
  );
  return { alignment: alignment!, segmentation };
}
