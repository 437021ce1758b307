import { availableParallelism } from "node:os";
import type { ProviderReport } from "../../../core/ipc/settings.ts";
import { GPU_PROVIDERS } from "./choose-provider.ts";
import type { Model } from "./manifest.ts";
import { freshVerdict } from "./remembered-verdicts.ts";

/** Tries each provider now. */
export async function examineProviders(models: readonly Model[]): Promise<ProviderReport> {
  const gpus = [];
  for (const provider of GPU_PROVIDERS) gpus.push({ provider, ...(await freshVerdict(provider, models)) });
  const cpu = { provider: "cpu", works: true, preferred: true, reason: `${availableParallelism()} cores.` } as const;
  return { automatic: (gpus.find(({ preferred }) => preferred) ?? cpu).provider, providers: [...gpus, cpu] };
}
