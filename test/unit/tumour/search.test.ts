import { expect, test } from "vitest";
import { uprightGrid } from "../../../src/core/geometry/grid.ts";
import { product, type Vec3 } from "../../../src/core/geometry/vector.ts";
import { openNetworks } from "../../../src/main/pipeline/networks/index.ts";
import { Runner } from "../../../src/main/pipeline/networks/runner.ts";
import type { OpenSession } from "../../../src/main/pipeline/networks/session.ts";
import { segmentTumour } from "../../../src/main/pipeline/tumour/index.ts";
import { ball, marked } from "../../support/shapes.ts";

const SIZE: Vec3 = [150, 170, 140];
const grid = uprightGrid(SIZE, [0, 0, 0], 1);

/**
 * The search alone, with networks whose answer is known: the volume network marks what is bright on T2, and the slice
 * network what is bright on FLAIR.
 */
async function search(onT2: number[], onFlair: number[], provider: "cpu" | "cuda" = "cpu", model = "both") {
  const windows: number[] = [];
  const open: OpenSession = async ({ dimensions }) => ({
    release: async () => undefined,
    async run(image, [batch, channels, ...sides]) {
      const voxels = image.length / batch / channels;
      if (dimensions === 3) windows.push(product(sides as unknown as Vec3));
      const output = new Float32Array(batch * 3 * voxels);
      for (let n = 0; n < batch; n++) {
        const from = (n * channels + (dimensions === 3 ? 2 : 3)) * voxels;
        for (let i = 0; i < voxels; i++) output[n * 3 * voxels + i] = image[from + i] > 0 ? 1 : 0;
      }
      return output;
    },
  });
  const sequence = (bright: number[]) => {
    const data = new Float32Array(product(SIZE));
    for (const i of bright) data[i] = 1;
    data[0] = -1;
    return { grid, data };
  };
  const real = await openNetworks({ provider: "cpu" });
  const tumour = real.tumour.map((model) => ({ ...model, clipPercentiles: [0, 100] as [number, number] }));
  const scout = tumour.find(({ dimensions }) => dimensions === 2);
  const chosen = tumour.filter(({ name }) => model === "both" || name === model);
  const networks = { ...real, tumour: chosen, scout, runner: new Runner(provider, open) };
  const brain = { grid, data: new Uint8Array(product(SIZE)).fill(1) };
  const sequences = { t2: sequence(onT2), flair: sequence(onFlair) };
  return { ...(await segmentTumour(sequences, brain, networks, { onProgress: () => undefined })), windows };
}

const tumour = ball(SIZE, [40, 60, 50], 12);

test.each(["cpu", "cuda"] as const)("a small distant lesion is found, batched as on %s", async (provider) => {
  const both = [...tumour, ...ball(SIZE, [120, 140, 112], 2.9), ...ball(SIZE, [120, 30, 125], 4.9)];
  const { lesions, windows, disagreement } = await search(both, both, provider);
  expect(lesions.map(({ centre }) => centre)).toEqual([
    [40, 60, 50],
    [120, 30, 125],
  ]);
  expect(marked(disagreement.data)).toEqual([]);
  expect(windows.reduce((a, b) => a + b)).toBeLessThan(product(SIZE) / 3);
});

test("a box grows until it holds a tumour of which the scout saw one corner, in bounded windows", async () => {
  const huge = ball(SIZE, [60, 62, 70], 56);
  const unscouted = ball(SIZE, [140, 164, 10], 4);
  const { labels, windows } = await search(
    [...huge, ...unscouted],
    ball(SIZE, [40, 60, 50], 5),
    "cpu",
    "iresunet3plus",
  );
  expect(marked(labels.data).length).toBe(huge.length);
  expect(Math.max(...windows)).toBeLessThan(2_000_000);
});

test("when the scout finds nothing, the whole brain is searched", async () => {
  const { labels, disagreement } = await search(tumour, [1]);
  expect(marked(labels.data)).toEqual(tumour);
  expect(marked(disagreement.data)).toEqual(expect.arrayContaining([tumour[0], tumour.at(-1)]));
});

test("when the networks disagree, the whole brain is searched", async () => {
  const { lesions } = await search(ball(SIZE, [120, 140, 112], 8), tumour);
  expect(lesions.map(({ review }) => review)).toEqual([["Found by SoResU-Net only"], ["Found by IResUnet3+ only"]]);
});
