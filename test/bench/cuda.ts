// npx node test/bench/cuda.ts CASE...: checks CUDA against the CPU, and times it beside MONAI's network.
// A CASE is a folder with t1, t1ce, t2, flair and seg, aligned and skull-stripped; without one, the phantom is used.
import { basename } from "node:path";
import { SCORED_REGIONS, scoreLabels } from "../../src/core/score.ts";
import { strippedPhantom } from "../../src/main/demo/acquire.ts";
import { makePhantom } from "../../src/main/demo/phantom.ts";
import { alignStudy } from "../../src/main/pipeline/align/index.ts";
import { openNetworks, type Networks } from "../../src/main/pipeline/networks/index.ts";
import { segmentTumour } from "../../src/main/pipeline/tumour/index.ts";
import { readCase } from "../support/cases.ts";
import { timePeer } from "./peer.ts";
import { median } from "./timing.ts";

const onProgress = () => undefined;
const [cuda, cpu] = [await openNetworks({ provider: "cuda" }), await openNetworks({ provider: "cpu" })];

let networkMs = 0;
const run = cuda.runner.run.bind(cuda.runner);
cuda.runner.run = async (...input) => {
  const began = performance.now();
  return run(...input).finally(() => (networkMs += performance.now() - began));
};

for (const folder of process.argv.length > 2 ? process.argv.slice(2) : [undefined]) {
  const images = folder ? (await readCase(folder)).images : strippedPhantom(makePhantom());
  const { alignment, sequences } = await alignStudy(images, { runBrainNetwork: cpu.runBrainNetwork, onProgress });
  async function timed(networks: Networks) {
    networkMs = 0;
    const began = performance.now();
    const { labels } = await segmentTumour(sequences, alignment.brain, networks, { onProgress });
    return { labels, ms: Math.round(performance.now() - began), networkMs: Math.round(networkMs) };
  }
  const first = await timed(cuda);
  const warm = [await timed(cuda), await timed(cuda), await timed(cuda)];
  if (cuda.runner.provider !== "cuda") throw new Error("CUDA failed midway.");
  const reference = await timed(cpu);
  const scores = scoreLabels(first.labels, reference.labels);
  console.log(
    `${folder ? basename(folder) : "Phantom"}: array to labels ${first.ms} ms at first and`,
    `${median(warm.map(({ ms }) => ms))} ms warm, of which the networks ${median(warm.map((each) => each.networkMs))} ms;`,
    `CPU ${reference.ms} ms; Dice with the CPU ${SCORED_REGIONS.map((region) => scores[region].dice!.toFixed(4)).join(" / ")}`,
  );
}
console.log("MONAI:", timePeer("cuda"));
