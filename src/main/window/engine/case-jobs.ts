import type { Box } from "../../../core/geometry/box.ts";
import type { Volume } from "../../../core/image/volume.ts";
import { filledRoles, type ByRole } from "../../../core/roles.ts";
import { openCaseFiles } from "../../store/case-files.ts";
import { readAlignment, readImage, readSegmentation } from "../../store/read-case.ts";
import { readEdits, type Edits } from "../../store/read-edits.ts";
import type { NetworkChoice } from "../preferences.ts";
import {
  reportProbabilities,
  reportProgress,
  reportSegmentation,
  reportSequence,
  type JobContext,
} from "./job-context.ts";

/** These only read a case, so that ending their engine can harm nothing. */
export const CASE_JOBS = {
  async readCase(folder: string, context: JobContext): Promise<Pick<Edits, "place" | "damage" | "decisions">> {
    const files = await openCaseFiles(folder);
    const [alignment, segmentation] = await Promise.all([
      readAlignment(files),
      readSegmentation(files),
      ...filledRoles(files.record.images).map(async (role) =>
        reportSequence(context, role, await readImage(files, role)),
      ),
    ]);
    context.report({ kind: "alignment", alignment });
    reportSegmentation(context, segmentation);
    const { steps, place, damage, decisions } = await readEdits(files, segmentation);
    context.report({ kind: "steps", steps });
    return { place, damage, decisions };
  },

  async segmentBox(
    { folder, box, networks }: { folder: string; box: Box; networks: NetworkChoice },
    context: JobContext,
  ): Promise<void> {
    const files = await openCaseFiles(folder);
    const volumes: ByRole<Volume> = {};
    const [{ segmentBox }, alignment] = await Promise.all([
      import("../../pipeline/segment-box.ts"),
      readAlignment(files),
      ...filledRoles(files.record.images).map(async (role) => (volumes[role] = await readImage(files, role))),
    ]);
    const probabilities = await segmentBox({ ...networks, volumes, alignment, box }, (progress) =>
      reportProgress(context, progress),
    );
    reportProbabilities(context, probabilities);
  },
};
