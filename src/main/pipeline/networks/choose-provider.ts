import { Refusal } from "../../../core/refusal.ts";
import { PROVIDER_NAMES, PROVIDERS, type Provider, type ProviderWish } from "../../../core/segmentation.ts";
import type { Model } from "./manifest.ts";
import { freshVerdict, rememberedVerdict } from "./remembered-verdicts.ts";

export const GPU_PROVIDERS = PROVIDERS.filter((provider) => provider !== "cpu");

/** For "auto", the first GPU provider that agrees with the CPU and beats it. A named one is never swapped silently. */
export async function chooseProvider(wish: ProviderWish, models: readonly Model[]): Promise<Provider> {
  if (wish === "cpu") return wish;
  if (wish === "auto") {
    for (const provider of GPU_PROVIDERS) if ((await rememberedVerdict(provider, models)).preferred) return provider;
    return "cpu";
  }
  if ((await rememberedVerdict(wish, models)).works) return wish;
  const { works, reason } = await freshVerdict(wish, models);
  if (works) return wish;
  throw new Refusal(`${PROVIDER_NAMES[wish]} cannot be used. ${reason} The provider "auto" picks one that works.`);
}
