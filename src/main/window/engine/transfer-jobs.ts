import { CORRECTED_NOTE } from "../../../core/editing/current.ts";
import { voxelVolumeMl } from "../../../core/geometry/grid.ts";
import { indicesWhere, markedIndices } from "../../../core/image/volume.ts";
import { LABEL } from "../../../core/labels.ts";
import { roundMl } from "../../../core/volumes.ts";
import { readWholeCase } from "../../store/whole-case.ts";

export const TRANSFER_JOBS = {
  /** From the disk, so that what is exported is what is saved. */
  async exportCase({ folder, to }: { folder: string; to: string }): Promise<void> {
    const { writeResults } = await import("../../export/results.ts");
    const { current, outputGrid } = await readWholeCase(folder);
    const { grid, data } = current.labels;
    const cavityMl = roundMl(
      indicesWhere(markedIndices(data), (i) => data[i] === LABEL.cavity).length * voxelVolumeMl(grid),
    );
    const review = { correctedByReader: current.notes.includes(CORRECTED_NOTE), cavityMl };
    await writeResults(to, { segmentation: current, review, outputGrid });
  },
};
