import { hash } from "node:crypto";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { Signature } from "../../core/report/signature.ts";
import { damaged, readCaseFile } from "./case-files.ts";
import { refuse, syncFolder, withFile, writeThrough } from "./disk.ts";
import { FILES } from "./layout.ts";

/** Call before the journal names the report, so that it never names one that is not on the disk. */
export async function writeSignedReport(folder: string, signature: Signature, pdf: Uint8Array): Promise<void> {
  const path = join(folder, FILES.report(signature));
  await withFile(path, "wx", (file) =>
    writeThrough(file, pdf).catch(async (error: unknown) => {
      await rm(path, { force: true });
      throw error;
    }),
  )
    .then(() => syncFolder(folder))
    .catch(refuse("The signed report cannot be saved."));
}

/** The very bytes that were signed, or a refusal. */
export async function readSignedReport(folder: string, signature: Signature): Promise<Uint8Array> {
  const name = FILES.report(signature);
  const pdf = await readCaseFile(folder, name);
  if (hash("sha256", pdf) !== signature.sha256) throw damaged(name);
  return pdf;
}
