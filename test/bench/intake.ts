/**
 * Times listing, loading and converting: `node test/bench/intake.ts`, after a build.
 * It needs ../shared/data, and uses dcm2niix and DCMTK where they are installed. The files are in the page cache.
 */
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadSeries, scanInput } from "../../src/main/intake/index.ts";
import { programPath } from "../../src/main/paths.ts";
import { timedRuns } from "./timing.ts";

const data = (path: string) => programPath(`../shared/data/${path}`);
const root = mkdtempSync(join(tmpdir(), "gliometer-bench-"));
const has = (tool: string) => !spawnSync(tool, ["--version"]).error;
const cli = (...args: string[]) =>
  execFileSync(process.execPath, [programPath("out/main/cli.js"), ...args], { stdio: "ignore" });

async function time(name: string, job: (out: string) => unknown, runs = 5) {
  const outs = Array.from({ length: runs }, () => mkdtempSync(join(root, "out")));
  const { medianMs } = await timedRuns(runs, (run) => job(outs[run]));
  console.log(`${name.padEnd(58)} ${(medianMs / 1000).toFixed(2).padStart(6)} s (median of ${runs})`);
}

/** Copies of a real GE series' headers, as ten series to a study. The pixels are holes, to spare the disk. */
function writeArchive(fileCount: number) {
  const source = data("dicom/ge-t1-mprage/dcm");
  const files = readdirSync(source).map((name) => readFileSync(join(source, name)));
  const archive = join(root, `archive-${fileCount}`);
  for (let i = 0; i < fileCount; i++) {
    const [bytes, series] = [files[i % files.length], Math.floor(i / files.length)];
    const header = Buffer.from(bytes.subarray(0, bytes.indexOf("e07f1000", 0, "hex") + 12));
    header.write(`2.25.${1e6 + Math.floor(series / 10)}`, header.indexOf("20000d005549", 0, "hex") + 8);
    header.write(`2.25.${1e6 + series}`, header.indexOf("20000e005549", 0, "hex") + 8);
    const path = join(archive, `${series}`, `IM${i}`);
    mkdirSync(join(path, ".."), { recursive: true });
    writeFileSync(path, header);
    truncateSync(path, bytes.length);
  }
  return archive;
}

async function loadAll(path: string) {
  const { listing, sources } = await scanInput([path]);
  await Promise.all(Object.values(listing.studies[0].proposal.seriesIds).map((id) => loadSeries(sources[id])));
}

try {
  for (const count of [5000, 50_000]) {
    const archive = writeArchive(count);
    await time(`inspect, ${count} files`, () => cli("inspect", archive), 3);
    if (has("dcm2niix") && count === 5000)
      await time(
        `dcm2niix -b o (headers only), ${count} files`,
        (out) => spawnSync("dcm2niix", ["-b", "o", "-o", out, archive], { stdio: "ignore" }),
        3,
      );
    rmSync(archive, { recursive: true });
  }
  await time("list and load, a BraTS case", () => loadAll(data("validation/BraTS2021_01478")));
  await time("list and load, ReMIND (368 slices)", () => loadAll(data("remind")));

  const inputs = new Map([
    ["ReMIND", data("remind")],
    ["one Enhanced T1", data("dicom/siemens-xa30-enhanced-t1/dcm")],
  ]);
  if (has("dcmcjpeg")) {
    const [source, compressed] = [data("remind/3DAXT1postcontrast_MRI"), mkdtempSync(join(root, "jpeg"))];
    for (const name of readdirSync(source)) execFileSync("dcmcjpeg", [join(source, name), join(compressed, name)]);
    inputs.set("ReMIND's T1 in lossless JPEG", compressed);
  }
  for (const [name, input] of inputs) {
    await time(`convert, ${name}`, (out) => cli("convert", input, "--out", out));
    if (!has("dcm2niix")) continue;
    for (const level of ["-6", "-1"]) {
      await time(`dcm2niix -z y ${level}, ${name}`, (out) =>
        spawnSync("dcm2niix", [level, "-z", "y", "-o", out, input], { stdio: "ignore" }),
      );
    }
  }
} finally {
  rmSync(root, { recursive: true });
}
