import type { Command } from "commander";
import { BOTH_NETWORKS, PROVIDER_NAMES, type Provider } from "../../core/segmentation.ts";
import { chooseModels } from "../pipeline/networks/choose-models.ts";
import { examineProviders } from "../pipeline/networks/examine-providers.ts";
import { allModels } from "../pipeline/networks/index.ts";
import { readModelFile } from "../pipeline/networks/manifest.ts";
import { printResult, table } from "./output.ts";

/** Prints the state of the models and providers, and returns the providers that work. */
export async function examine(command: Command): Promise<Provider[]> {
  const models = allModels(await chooseModels(BOTH_NETWORKS));
  await Promise.all(models.flatMap((model) => [model, { ...model, ...model.gpu }]).map(readModelFile));
  const { automatic, providers } = await examineProviders(models);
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
