import type { Alignment } from "../../core/alignment.ts";
import { IDENTITY } from "../../core/geometry/affine.ts";
import type { Box } from "../../core/geometry/box.ts";
import { movedGrid } from "../../core/geometry/grid.ts";
import { resample } from "../../core/image/resample.ts";
import type { Volume } from "../../core/image/volume.ts";
import type { Probabilities } from "../../core/probabilities.ts";
import type { Progress } from "../../core/progress.ts";
import { mapRoles, type ByRole } from "../../core/roles.ts";
import { openNetworks } from "./networks/index.ts";
import type { PipelineRequest } from "./run.ts";
import { probabilitiesIn } from "./tumour/index.ts";

export interface BoxRequest extends Pick<PipelineRequest, "model" | "provider"> {
  /** The series as they were acquired. */
  readonly volumes: ByRole<Volume>;
  readonly alignment: Alignment;
  /** In voxels of the case's grid. */
  readonly box: Box;
}

/** "Segment here": each network's probabilities on the case's grid, which hold at least inside the box. */
export async function segmentBox(
  request: BoxRequest,
  onProgress: (progress: Progress) => void,
): Promise<readonly Probabilities[]> {
  const { brain, toReference } = request.alignment;
  const sequences = mapRoles(request.volumes, ({ grid, data }, role) =>
    resample({ grid: movedGrid(grid, toReference[role] ?? IDENTITY), data }, brain.grid, NaN),
  );
  const networks = await openNetworks(request);
  return probabilitiesIn(request.box, sequences, brain, networks, onProgress).finally(() => networks.runner.release());
}
