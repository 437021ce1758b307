import { expect, test } from "vitest";
import { measureVolumes } from "../../../src/core/volumes.ts";
import { paintSegments } from "../../../src/core/transfer/paint-segments.ts";
import { uprightGridAround, gridCorners, voxelCount } from "../../../src/core/geometry/grid.ts";
import { ROLES } from "../../../src/core/roles.ts";
import { readLabels } from "../../../src/main/evaluate/read-labels.ts";
import { readNiftiSegments } from "../../../src/main/import/nifti.ts";
import { describeWithData, sharedData } from "../../support/shared-data.ts";
import { smallCase } from "../../support/small-case.ts";

const { alignment } = smallCase();

describeWithData("published labels", () => {
  test.each(["BraTS-SSA-00056-000", "Brats18_CBICA_ASV_1"])(
    "%s keeps its volumes on a case's upright grid",
    async (name) => {
      const path = sharedData("validation", name, "seg.nii.gz");
      const published = await readLabels(path);
      const corners = gridCorners(published.grid);
      const grid = uprightGridAround(corners, 1, corners[0]);
      const { segments } = await readNiftiSegments(path, {
        images: {},
        alignment: { ...alignment, brain: { grid, data: new Uint8Array() } },
      });
      expect(segments.map(({ meaning }) => meaning)).toEqual(["necrosis", "oedema", "enhancing"]);
      const data = paintSegments(segments, new Uint8Array(voxelCount(grid)));
      expect(measureVolumes({ grid, data }, ROLES)).toEqual(measureVolumes(published, ROLES));
    },
  );
});
