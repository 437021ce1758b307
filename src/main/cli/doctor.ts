import type { Command } from "commander";
import { availableParallelism } from "node:os";
import { PROVIDER_NAMES, type Provider } from "../../core/segmentation.ts";
import { chooseModels } from "../pipeline/networks/choose-models.ts";
import { GPU_PROVIDERS } from "../pipeline/networks/choose-provider.ts";
import { allModels } from "../pipeline/networks/index.ts";
import { readModelFile } from "../pipeline/networks/manifest.ts";
import { freshVerdict } from "../pipeline/networks/remembered-verdicts.ts";
import { printResult, table } from "./output.ts";

/** Prints the state of the models and providers, and returns the providers that work. */
export async function examine(command: Command): Promise<Provider[]> {
  const models = allModels(await chooseModels("both"));
  await Promise.all(models.map(readModelFile));
  const providers = [];
  for (const provider of GPU_PROVIDERS) providers.push({ provider, ...(await freshVerdict(provider, models)) });
  const cpu = { provider: "cpu" as Provider, works: true, preferred: true, reason: `${availableParallelism()} cores.` };
  const automatic = (providers.find(({ preferred }) => preferred) ?? cpu).provider;
  providers.push(cpu);
  printResult(command, { automatic, providers }, [
    `The models match their SHA-256: ${models.map(({ title }) => title).join(", ")}.`,
    ...table(providers.map((each) => [PROVIDER_NAMES[each.provider], each.works ? "works" : "no", each.reason])),
    `The automatic choice is ${PROVIDER_NAMES[automatic]}.`,
  ]);
  return providers.filter(({ works }) => works).map(({ provider }) => provider);
}

export function addDoctor(program: Command): void {
  program
    .command("doctor")
    .description("check the models, and show which providers work and why the others do not")
    .action(async (_options, command: Command) => void (await examine(command)));
}
