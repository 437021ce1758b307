import type { Grid } from "../../core/geometry/grid.ts";
import type { Volume } from "../../core/image/volume.ts";
import { keyRoles } from "../../core/report/key-roles.ts";
import { filledRoles, mapRoles, onlyRoles, type ByRole, type Role } from "../../core/roles.ts";
import type { Format } from "../../core/transfer/formats.ts";
import { openCaseFiles } from "../store/case-files.ts";
import { readEdits } from "../store/read-edits.ts";
import { editedCase, readRun, type WholeCase } from "../store/whole-case.ts";

/** Only the report looks at the images' voxels, and only at those of these roles. */
export const drawnRoles = (images: ByRole<unknown>, formats: readonly Format[]): Role[] =>
  formats.includes("pdf") ? keyRoles(filledRoles(images)) : [];

/** For an image that no export draws. */
export const gridAlone = ({ grid }: { readonly grid: Grid }): Volume => ({ grid, data: new Uint8Array() });

/** A saved case, without the voxels that these formats do not need. It takes no lock. */
export async function readForExport(folder: string, formats: readonly Format[]): Promise<WholeCase> {
  const files = await openCaseFiles(folder);
  const { record } = files;
  const wanted = onlyRoles(record.images, drawnRoles(record.images, formats));
  const run = await readRun({ ...files, record: { ...record, images: wanted } });
  const images = { ...mapRoles(record.images, gridAlone), ...run.images };
  return editedCase({ ...run, images }, await readEdits(files, run.segmentation), folder);
}
