import { readdir, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { Refusal } from "../../core/refusal.ts";
import { NIFTI_ENDING } from "../intake/nifti/names.ts";

export interface LabelPair {
  readonly name: string;
  readonly prediction: string;
  readonly reference: string;
}

const LABEL_SUFFIX = /(^|[-_.])(d?seg|segm|segmentation|labels?|truth|pred|prediction)$/i;

/** A case is named by its label file, less a suffix such as `_seg`, or else by that file's folder. */
async function labelFiles(folder: string): Promise<Map<string, string>> {
  const files = (await readdir(folder, { recursive: true }))
    .filter((path) => NIFTI_ENDING.test(path) && !basename(path).startsWith("."))
    .sort()
    .map((path) => ({ path, stem: basename(path).replace(NIFTI_ENDING, "") }));
  const marked = files.filter(({ stem }) => LABEL_SUFFIX.test(stem));
  const cases = new Map<string, string>();
  for (const { path, stem } of marked.length > 0 ? marked : files) {
    const name = stem.replace(LABEL_SUFFIX, "") || basename(dirname(join(folder, path)));
    const other = cases.get(name);
    if (other) throw new Refusal(`Both ${other} and ${join(folder, path)} could be the labels of ${name}. Keep one.`);
    cases.set(name, join(folder, path));
  }
  if (cases.size === 0) throw new Refusal(`${folder} holds no NIfTI label file.`);
  return cases;
}

async function isFolder(path: string): Promise<boolean> {
  const entry = await stat(path).catch((cause: unknown) => {
    throw new Refusal(`${path} does not exist.`, { cause });
  });
  return entry.isDirectory();
}

/** Two files, or the cases of two folders. `unpredicted` names the reference's cases that have no prediction. */
export async function pairFiles(
  prediction: string,
  reference: string,
): Promise<{ pairs: LabelPair[]; unpredicted: string[] }> {
  const folders = await Promise.all([prediction, reference].map(isFolder));
  if (folders[0] !== folders[1]) throw new Refusal("Give two label files, or two folders.");
  if (!folders[0]) return { pairs: [{ name: basename(prediction), prediction, reference }], unpredicted: [] };

  const [predictions, references] = await Promise.all([prediction, reference].map(labelFiles));
  if (predictions.size === 1 && references.size === 1) {
    const [[[, predicted]], [[name, expected]]] = [predictions, references];
    return { pairs: [{ name, prediction: predicted, reference: expected }], unpredicted: [] };
  }
  const pairs = [...references].flatMap(([name, path]) => {
    const predicted = predictions.get(name);
    return predicted ? [{ name, prediction: predicted, reference: path }] : [];
  });
  if (pairs.length === 0) throw new Refusal("No case has the same name in both folders.");
  return { pairs, unpredicted: [...references.keys()].filter((name) => !predictions.has(name)) };
}
