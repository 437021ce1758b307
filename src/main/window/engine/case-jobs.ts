import { fromOtherStudies } from "../../../core/cases/subject.ts";
import { CORRECTED_NOTE, currentSegmentation } from "../../../core/editing/current.ts";
import type { Box } from "../../../core/geometry/box.ts";
import { voxelVolumeMl } from "../../../core/geometry/grid.ts";
import { indicesWhere, markedIndices, type Volume } from "../../../core/image/volume.ts";
import { LABEL } from "../../../core/labels.ts";
import { fromAnotherStudy } from "../../../core/notice.ts";
import { filledRoles, type ByRole } from "../../../core/roles.ts";
import { roundMl } from "../../../core/volumes.ts";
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
  async readCase(folder: string, context: JobContext): Promise<Pick<Edits, "place" | "damage">> {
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
    const { steps, place, damage } = await readEdits(files, segmentation);
    context.report({ kind: "steps", steps });
    return { place, damage };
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

  /** From the disk, so that what is exported is what is saved. */
  async exportCase({ folder, to }: { folder: string; to: string }): Promise<void> {
    const { writeResults } = await import("../../export/results.ts");
    const files = await openCaseFiles(folder);
    const model = await readSegmentation(files);
    const { state, damage } = await readEdits(files, model);
    const current = currentSegmentation(model, state);
    const borrowed = fromOtherStudies(files.record.subject).map(([role]) => fromAnotherStudy(role));
    const segmentation = { ...current, notes: [...current.notes, ...borrowed, ...(damage ? [damage] : [])] };
    const { grid, data } = state.labels;
    const cavityMl = roundMl(
      indicesWhere(markedIndices(data), (i) => data[i] === LABEL.cavity).length * voxelVolumeMl(grid),
    );
    const review = { correctedByReader: current.notes.includes(CORRECTED_NOTE), cavityMl };
    await writeResults(to, { segmentation, review, outputGrid: files.record.outputGrid });
  },
};
