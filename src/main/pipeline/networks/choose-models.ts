import { existsSync } from "node:fs";
import { Refusal } from "../../../core/refusal.ts";
import { BOTH_NETWORKS } from "../../../core/segmentation.ts";
import { BUNDLED_MODELS, readManifest, tumourModels, type BrainModel, type TumourModel } from "./manifest.ts";

export interface ModelChoice {
  /** The networks whose answers are fused. */
  readonly tumour: readonly TumourModel[];
  /** A slice network that finds candidates. Without one, the whole brain is the candidate. */
  readonly scout?: TumourModel;
  readonly brain: BrainModel;
}

/** `choice` is "both", the name of a bundled network, or a model folder, all of whose tumour networks are used. */
export async function chooseModels(choice: string): Promise<ModelChoice> {
  const bundled = await readManifest(BUNDLED_MODELS);
  const named = tumourModels(bundled).filter(({ name }) => choice === BOTH_NETWORKS || choice === name);
  if (named.length === 0 && !existsSync(choice)) {
    const names = tumourModels(bundled).map(({ name }) => name);
    throw new Refusal(`There is no model "${choice}". Choose both, ${names.join(", ")}, or a model folder.`);
  }
  const offered = named.length > 0 ? bundled : await readManifest(choice);
  const tumour = named.length > 0 ? named : tumourModels(offered);
  const brain = [...offered, ...bundled].find((model) => model.task === "brain");
  if (tumour.length === 0) throw new Refusal(`The model folder ${choice} holds no tumour network.`);
  if (!brain) throw new Refusal("The brain extractor is missing from the manifest. Install the models again.");
  return { tumour, scout: tumourModels(offered).find(({ dimensions }) => dimensions === 2), brain };
}
