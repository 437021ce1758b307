import { basename } from "node:path";
import { setImmediate } from "node:timers/promises";
import { buildCatalogue, type Catalogue } from "./catalogue.ts";
import type { DicomCollection } from "./dicom/collect.ts";
import { explain } from "./files/explain.ts";
import { describeForeignFiles } from "./files/foreign.ts";
import { shortName, type InputFile } from "./files/input-file.ts";
import { describeFile, readStart } from "./files/read-bytes.ts";
import { walk } from "./files/walk.ts";
import { listZip } from "./files/zip.ts";
import { collectNifti } from "./nifti/collect.ts";

const FIRST_UPDATE_MS = 150;
const PAUSE_EVERY_MS = 20;

/**
 * Lists the studies in files, folders and zip files from their headers. A file that cannot be read becomes a problem in
 * the listing; only a missing path or an input past the limits is refused.
 */
export async function scanInput(paths: readonly string[], onUpdate?: (partial: Catalogue) => void): Promise<Catalogue> {
  const problems: string[] = [];
  const strays: string[] = [];
  const nifti = collectNifti();
  let dicom: DicomCollection | undefined;
  let fileCount = 0;

  const build = (): Catalogue => {
    const { studies = [], problems: damage = [] } = dicom?.list() ?? {};
    return buildCatalogue([...studies, ...nifti.list()], fileCount, [
      ...problems,
      ...damage,
      ...describeForeignFiles(strays),
    ]);
  };

  let nextPause = 0;
  let nextUpdate = performance.now() + FIRST_UPDATE_MS;
  for await (const file of listFiles(paths, problems)) {
    fileCount++;
    if (!(await nifti.add(file))) {
      dicom ??= new (await import("./dicom/collect.ts")).DicomCollection();
      if (!dicom.add(file)) strays.push(file.path);
    }
    const now = performance.now();
    if (now < nextPause) continue;
    if (onUpdate && now >= nextUpdate) {
      onUpdate(build());
      // Updates take at most a tenth of the time, however large the listing grows.
      nextUpdate = now + Math.max(300, 10 * (performance.now() - now));
    }
    await setImmediate();
    nextPause = performance.now() + PAUSE_EVERY_MS;
  }
  return build();
}

async function* listFiles(paths: readonly string[], problems: string[]): AsyncGenerator<InputFile> {
  const onDisk = walk(paths, problems);
  const totals = { files: onDisk.size, unzippedBytes: 0 };
  for (const [path, named] of onDisk) {
    let file, zipped;
    try {
      file = describeFile(path, named);
      zipped = /\.zip$/i.test(path) || (named && isZipWithoutEnding(file));
    } catch (error) {
      problems.push(`${shortName(path)} cannot be read. ${explain(error)}`);
      continue;
    }
    if (zipped) yield* await listZip(file, totals, problems);
    else yield file;
  }
}

const isZipWithoutEnding = (file: InputFile): boolean =>
  !basename(file.path).includes(".") && readStart(file, 4).toString("latin1") === "PK\x03\x04";
