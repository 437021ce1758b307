// After a build: node test/bench/export.ts [ROUNDS] [CASE...]. Times the whole `export` command, from start to exit, and
// what `--export all` adds to `segment`. Without saved cases it makes its own, of phantoms and of the public data.
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { roleEntries } from "../../src/core/roles.ts";
import { table } from "../../src/main/cli/output.ts";
import { parseFormats } from "../../src/main/cli/parse-formats.ts";
import { runCase } from "../../src/main/cli/run-case.ts";
import { planCase } from "../../src/main/cli/segment-case.ts";
import { TUMOURS } from "../../src/main/demo/paint-tumour.ts";
import { makePhantom } from "../../src/main/demo/phantom.ts";
import { writePhantomStudy } from "../../src/main/demo/write-study.ts";
import { loadSeries, scanInput } from "../../src/main/intake/index.ts";
import { createCase } from "../../src/main/store/create-case.ts";
import { VALIDATION } from "../support/cases.ts";
import { timedRun } from "./timed-run.ts";
import { median } from "./timing.ts";

const [rounds = "3", ...given] = process.argv.slice(2);
const scratch = await mkdtemp(join(tmpdir(), "gliometer-bench-"));
process.env.GLIOMETER_PROFILE = scratch;

async function makeStudies() {
  const [small, large] = [join(scratch, "small"), join(scratch, "large")];
  await writePhantomStudy(small, makePhantom({ tumours: TUMOURS.small }));
  const fine = { plane: "axial", size: [512, 512, 300], spacingMm: [0.45, 0.45, 0.6] } as const;
  const protocols = { t1: fine, t1c: fine, t2: fine, flair: fine };
  await writePhantomStudy(large, makePhantom({ tumours: TUMOURS.large }), { protocols });
  return [
    ["DICOM phantom, small tumour", small],
    ["DICOM phantom, 4 x 512x512x300", large],
    ["DICOM ReMIND", join(VALIDATION, "../remind")],
    ["NIfTI BraTS2021_01478", join(VALIDATION, "BraTS2021_01478")],
  ].filter(([, folder]) => existsSync(folder));
}

async function saveAsCase(input: string) {
  const catalogue = await scanInput([input]);
  const { seriesIds } = catalogue.listing.studies[0].proposal;
  const settings = { model: "both", provider: "cpu" } as const;
  const { study } = await planCase({ catalogue, seriesIds, settings, wanted: parseFormats("all"), folder: scratch });
  const made = await runCase(study, settings, []);
  for (const [role, source] of roleEntries(study.sources)) made.images[role] = await loadSeries(source);
  return createCase(join(scratch, "cases"), made);
}

async function time(...args: string[]) {
  const runs = [];
  for (let round = 0; round < Number(rounds); round++) {
    runs.push(await timedRun([...args, "--out", await mkdtemp(join(scratch, "out"))]));
  }
  const cells = [
    median(runs.map((run) => run.seconds)).toFixed(1),
    Math.max(...runs.map((run) => run.peakMb)).toFixed(0),
  ];
  return { cells, result: runs[0].result };
}

async function rowOf(name: string, folder: string, input?: string) {
  const { cells, result } = await time("export", folder);
  const row = [name, result.volumesMl.whole.toFixed(0), String(result.files.length), ...cells];
  for (const more of input ? [[], ["--export", "all"]] : []) {
    row.push(...(await time("segment", input!, "--provider", "cpu", ...more)).cells);
  }
  return row;
}

const rows = [];
for (const folder of given) rows.push(await rowOf(basename(folder), folder));
for (const [name, input] of given.length > 0 ? [] : await makeStudies()) {
  rows.push(await rowOf(name, await saveAsCase(input), input));
}
await rm(scratch, { recursive: true });

const head = ["Case", "mL", "files", "export s", "MB", "segment s", "MB", "with exports s", "MB"];
console.log(`${cpus()[0].model}, ${availableParallelism()} cores; medians of ${rounds}, and peak memory`);
console.log(table([head, ...rows], [...head.keys()].slice(1)).join("\n"));
