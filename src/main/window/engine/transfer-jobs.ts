import type { Exported, Format } from "../../../core/transfer/formats.ts";
import type { ImportedFile } from "../../../core/transfer/segments.ts";
import { readForExport } from "../../export/read-for-export.ts";
import { openCaseFiles } from "../../store/case-files.ts";
import { readAlignment, readOrigins } from "../../store/read-case.ts";

interface ExportJob {
  readonly folder: string;
  readonly to: string;
  readonly formats: readonly Format[];
}

export const TRANSFER_JOBS = {
  /** From the disk, so that what is exported is what is saved. */
  async exportCase({ folder, to, formats }: ExportJob): Promise<Exported> {
    const [whole, { exportCase }] = await Promise.all([
      readForExport(folder, formats),
      import("../../export/index.ts"),
    ]);
    const { names, notes } = await exportCase(whole, to, formats);
    return { folder: to, names, notes };
  },

  async readImport({ folder, path }: { folder: string; path: string }): Promise<ImportedFile> {
    const files = await openCaseFiles(folder);
    const [origins, alignment, { readImport }] = await Promise.all([
      readOrigins(files),
      readAlignment(files),
      import("../../import/index.ts"),
    ]);
    return readImport(path, { origins, alignment, images: files.record.images });
  },
};
