import { hash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod/mini";
import { Refusal } from "../../../core/refusal.ts";
import { ROLES } from "../../../core/roles.ts";
import { programPath } from "../../paths.ts";

const fileSchema = z.object({ file: z.string().check(z.regex(/^[\w.-]+\.onnx$/)), sha256: z.string() });

const common = {
  title: z.string(),
  ...fileSchema.shape,
  /** The same network with fewer, larger operations. Its weights lie in the main file. */
  gpu: z.optional(fileSchema),
  sideMultiple: z.int().check(z.positive(), z.lte(32)),
  clipPercentiles: z.tuple([z.number().check(z.gte(0)), z.number().check(z.lte(100))]),
};

const tumourSchema = z.object({
  ...common,
  task: z.literal("tumour"),
  dimensions: z.literal([2, 3]),
  spacingMm: z.literal(1),
  inputs: z.array(z.enum(ROLES)),
  labels: z.tuple([z.literal("whole"), z.literal("core"), z.literal("enhancing")]),
});

const brainSchema = z.object({
  ...common,
  task: z.literal("brain"),
  dimensions: z.literal(3),
  spacingMm: z.literal(2),
  inputs: z.tuple([z.literal("head")]),
  labels: z.tuple([z.literal("distanceMm")]),
});

const manifestSchema = z.object({
  format: z.literal(1),
  networks: z.record(z.string(), z.discriminatedUnion("task", [tumourSchema, brainSchema])),
});

interface Place {
  readonly name: string;
  readonly folder: string;
}
export type TumourModel = z.infer<typeof tumourSchema> & Place;
export type BrainModel = z.infer<typeof brainSchema> & Place;
export type Model = TumourModel | BrainModel;

export const BUNDLED_MODELS = programPath("models");

export async function readManifest(folder: string): Promise<Model[]> {
  const path = join(folder, "manifest.json");
  let json: unknown;
  try {
    json = JSON.parse(await readFile(path, "utf8"));
  } catch (cause) {
    throw new Refusal(`${path} is missing or is not JSON, so its folder is not a model folder.`, { cause });
  }
  const { data, error } = manifestSchema.safeParse(json);
  if (error) {
    throw new Refusal(`${path} has a wrong or missing "${error.issues[0].path.join(".")}". Export the model again.`);
  }
  return Object.entries(data.networks).map(([name, entry]) => ({ ...entry, name, folder }));
}

export const tumourModels = (models: readonly Model[]): TumourModel[] =>
  models.filter((model) => model.task === "tumour");

/** The bundled tumour networks. */
export const listModels = async (): Promise<{ name: string; title: string }[]> =>
  tumourModels(await readManifest(BUNDLED_MODELS)).map(({ name, title }) => ({ name, title }));

/** One of a network's ONNX files, if it is the one that the manifest describes. */
export async function readModelFile({
  folder,
  file,
  sha256,
}: Pick<Model, "folder" | "file" | "sha256">): Promise<Uint8Array> {
  const path = join(folder, file);
  const bytes = await readFile(path).catch((cause: unknown) => {
    throw new Refusal(`The model file ${path} cannot be read. Install the models again.`, { cause });
  });
  if (hash("sha256", bytes) !== sha256) {
    throw new Refusal(`The model file ${path} does not match the SHA-256 in its manifest. Install the models again.`);
  }
  return bytes;
}
