import type { Volume } from "../../../core/image/volume.ts";
import { BOTH_NETWORKS, type ProviderWish } from "../../../core/segmentation.ts";
import { runBrainNetwork } from "./brain-network.ts";
import { chooseModels, type ModelChoice } from "./choose-models.ts";
import { chooseProvider } from "./choose-provider.ts";
import type { Model } from "./manifest.ts";
import { Runner } from "./runner.ts";

export interface Networks extends ModelChoice {
  readonly runner: Runner;
  readonly runBrainNetwork: (head: Volume<Float32Array>) => Promise<Volume<Float32Array>>;
}

export const allModels = ({ tumour, scout, brain }: ModelChoice): Model[] => [
  ...new Set([...tumour, scout ?? brain, brain]),
];

/** Settles which networks run, and on what. Each one loads when it is first needed. */
export async function openNetworks(wish: { provider: ProviderWish; model?: string }): Promise<Networks> {
  const choice = await chooseModels(wish.model ?? BOTH_NETWORKS);
  const runner = new Runner(await chooseProvider(wish.provider, allModels(choice)));
  return { ...choice, runner, runBrainNetwork: (head) => runBrainNetwork(runner, choice.brain, head) };
}
