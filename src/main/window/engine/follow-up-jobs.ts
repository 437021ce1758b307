import { movedGrid, type Grid } from "../../../core/geometry/grid.ts";
import type { Figures } from "../../../core/follow-up/figures.ts";
import type { Library } from "../../../core/follow-up/timeline.ts";
import type { Rigid } from "../../../core/geometry/affine.ts";
import { resampleNearest } from "../../../core/image/resample-nearest.ts";
import type { Reply } from "../../../core/ipc/contract.ts";
import type { Method } from "../../../core/measure/vocabulary.ts";
import { filledRoles } from "../../../core/roles.ts";
import { openCaseFiles } from "../../store/case-files.ts";
import { readImage } from "../../store/read-case.ts";
import { addDemoPrior } from "./demo-prior.ts";
import { reportSequence, type JobContext } from "./job-context.ts";

/** These change no case, so ending their engine can harm nothing. */
export const FOLLOW_UP_JOBS = {
  async listFiledCases({ library, ids }: { library: string; ids: string[] }): Promise<Library> {
    const { readLibrary } = await import("../../follow-up/read-library.ts");
    return readLibrary(library, ids);
  },

  async readFigures({ folder, method }: { folder: string; method: Method }): Promise<Figures> {
    const { readFigures } = await import("../../follow-up/read-figures.ts");
    return readFigures(await openCaseFiles(folder), method);
  },

  async registerPrior({ current, prior }: { current: string; prior: string }): Promise<Rigid | undefined> {
    const { registerCases } = await import("../../follow-up/register-cases.ts");
    return registerCases(current, prior);
  },

  /** The page gets the images as acquired, and the labels moved onto `grid`. */
  async readPrior(
    { folder, motion, grid }: { folder: string; motion: Rigid; grid: Grid },
    context: JobContext,
  ): Promise<Reply<"readPrior">> {
    const { readOutlines } = await import("../../follow-up/read-figures.ts");
    const files = await openCaseFiles(folder);
    const { subject, alignment, images } = files.record;
    const [{ current }] = await Promise.all([
      readOutlines(files),
      ...filledRoles(images).map(async (role) => reportSequence(context, role, await readImage(files, role))),
    ]);
    const moved = { grid: movedGrid(current.labels.grid, motion), data: current.labels.data };
    context.report({ kind: "labels", labels: resampleNearest(moved, grid, Uint8Array) });
    return { subject, toReference: alignment.toReference };
  },

  addDemoPrior,
};
