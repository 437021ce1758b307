import type { Corrections } from "../../../core/alignment.ts";
import type { Report } from "../../../core/ipc/reports.ts";
import { cutIntoSlabs } from "../../../core/ipc/slabs.ts";
import type { Progress } from "../../../core/progress.ts";
import { Refusal } from "../../../core/refusal.ts";
import type { ByRole } from "../../../core/roles.ts";
import type { Thumbnail } from "../../../core/study.ts";
import { chooseSources, makeThumbnail, scanInput, type Catalogue, type SeriesSource } from "../../intake/index.ts";
import type { CaseResult } from "../../pipeline/run.ts";

export interface JobContext {
  /** Tells the page. */
  report(report: Report): void;
  /** Tells the main process, for the task bar. */
  onProgress(progress: Progress): void;
}

let catalogue: Catalogue | undefined;

function scanned(): Catalogue {
  if (!catalogue) throw new Refusal("No study is open. Open one first.");
  return catalogue;
}

/** What an engine can do. Each engine loads only the code that its own jobs need. */
export const JOBS = {
  async writeDemo(folder: string): Promise<void> {
    const { writeDemoStudy } = await import("../../demo/write-study.ts");
    await writeDemoStudy(folder);
  },

  async scan(paths: readonly string[], { report }: JobContext): Promise<void> {
    const keep = (found: Catalogue): void => {
      catalogue = found;
      report({ kind: "listing", listing: found.listing });
    };
    keep(await scanInput(paths, keep));
  },

  thumbnail: (seriesId: string): Promise<Thumbnail> => makeThumbnail(scanned().sources[seriesId]),

  chooseSources: (seriesIds: ByRole<string>): ByRole<SeriesSource> => chooseSources(scanned(), seriesIds),

  async warmUp(): Promise<void> {
    await import("../../pipeline/run.ts");
  },

  async segment(
    request: { sources: ByRole<SeriesSource>; model: string; corrections: Corrections },
    { report, onProgress }: JobContext,
  ): Promise<CaseResult> {
    const { runPipeline } = await import("../../pipeline/run.ts");
    const result = await runPipeline(
      { ...request, provider: "auto" },
      {
        onProgress(progress) {
          onProgress(progress);
          report({ kind: "progress", progress });
        },
        onSequence(role, volume) {
          for (const slab of cutIntoSlabs(volume)) report({ kind: "slab", role, slab });
        },
        onAlignment: (alignment) => report({ kind: "alignment", alignment }),
      },
    );
    report({ kind: "segmentation", segmentation: result.segmentation });
    return result;
  },

  async save({ folder, result }: { folder: string; result: CaseResult }): Promise<void> {
    const { writeResults } = await import("../../export/results.ts");
    await writeResults(folder, result);
  },
};
