// npm run bench [-- ROUNDS]: the whole `segment` command and MONAI's forward pass, in turn.
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { STAGES } from "../../src/core/progress.ts";
import { table } from "../../src/main/cli/output.ts";
import { strippedPhantom } from "../../src/main/demo/acquire.ts";
import { TUMOURS } from "../../src/main/demo/paint-tumour.ts";
import { makePhantom } from "../../src/main/demo/phantom.ts";
import { writeDemoStudy, writePhantomStudy } from "../../src/main/demo/write-study.ts";
import { caseNames, VALIDATION, writeCase } from "../support/cases.ts";
import { timePeer } from "./peer.ts";
import { timedRun } from "./timed-run.ts";
import { median } from "./timing.ts";

const rounds = Number(process.argv[2] ?? 3);
const scratch = await mkdtemp(join(tmpdir(), "gliometer-bench-"));

const inputs = new Map<string, string>();
for (const kind of ["small", "multifocal", "large", "none"] as const) {
  const images = strippedPhantom(makePhantom({ tumours: TUMOURS[kind] }));
  inputs.set(`Aligned phantom, tumour: ${kind}`, await writeCase(join(scratch, kind), images));
}
await writeDemoStudy(join(scratch, "demo"));
inputs.set("DICOM phantom (the demo)", join(scratch, "demo"));
const fine = { plane: "axial", size: [512, 512, 300], spacingMm: [0.45, 0.45, 0.6] } as const;
const protocols = { t1: fine, t1c: fine, t2: fine, flair: fine };
await writePhantomStudy(join(scratch, "fine"), makePhantom({ tumours: TUMOURS.large }), { protocols });
inputs.set("DICOM phantom, 4 x 512x512x300", join(scratch, "fine"));
if (existsSync(VALIDATION)) {
  for (const name of await caseNames()) inputs.set(`Aligned ${name}`, join(VALIDATION, name));
  inputs.set("DICOM ReMIND, two sequences", join(VALIDATION, "../remind"));
}

const peers = [];
const runs = new Map([...inputs.keys()].map((name) => [name, [] as Awaited<ReturnType<typeof timedRun>>[]]));
for (let round = 0; round < rounds; round++) {
  console.error(`Round ${round + 1} of ${rounds}`);
  peers.push(timePeer("cpu"));
  for (const [name, input] of inputs) {
    runs.get(name)!.push(await timedRun(["segment", input, "--out", join(scratch, "out"), "--provider", "cpu"]));
  }
}
await rm(scratch, { recursive: true });

const peerSeconds = peers[0] && median(peers.map(({ seconds }) => seconds));
const stages = ["start", ...STAGES];
const rows = [...runs].map(([name, each]) => {
  const seconds = median(each.map((run) => run.seconds));
  return [
    name,
    each[0].result.volumesMl.whole.toFixed(0),
    ...stages.map((stage) => (stage in each[0].stages ? median(each.map((run) => run.stages[stage])).toFixed(1) : "")),
    seconds.toFixed(1),
    Math.max(...each.map((run) => run.peakMb)).toFixed(0),
    peerSeconds ? (peerSeconds / seconds).toFixed(1) : "",
  ];
});
const head = ["Input", "mL", ...stages, "total s", "peak MB", "peer / total"];
console.log(`${cpus()[0].model}, ${availableParallelism()} cores; medians of ${rounds}`);
console.log(table([head, ...rows], [...head.keys()].slice(1)).join("\n"));
if (peerSeconds) {
  const times = peers.map(({ seconds }) => seconds.toFixed(1)).join(", ");
  console.log(`MONAI's forward pass: ${peerSeconds.toFixed(1)} s (${times}), ${peers[0].peakMemoryMb} MB`);
}
