import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { uprightGrid } from "../../../src/core/geometry/grid.ts";
import { writeNifti } from "../../support/cases.ts";
import { gliometer, gliometerJson } from "../../support/cli.ts";
import { scratchFolders } from "../../support/scratch.ts";

const newFolder = scratchFolders();

async function labels(path: string, values: number[], originX = 0) {
  mkdirSync(dirname(path), { recursive: true });
  await writeNifti(path, { grid: uprightGrid([2, 2, 2], [originX, 0, 0], 10), data: Uint8Array.from(values) });
  return path;
}

test("enhancing tumour may be numbered 3 or 4", async () => {
  const a = await labels(join(newFolder(), "a.nii.gz"), [4, 4, 1, 2, 0, 0, 0, 0]);
  const b = await labels(join(newFolder(), "b.nii.gz"), [3, 1, 1, 2, 0, 0, 0, 0]);
  const { mean } = await gliometerJson("evaluate", a, b);
  expect([mean.whole.dice, mean.core.dice, mean.enhancing]).toEqual([
    1,
    1,
    { dice: 2 / 3, sensitivity: 1, hausdorff95Mm: 10 },
  ]);
  expect((await gliometer("evaluate", a, b)).stdout).toMatch(/Enhancing tumour +0\.667 +1\.000 +10\.0/);
});

test("folders pair by case, and a case without a prediction is named and fails the command", async () => {
  const [predictions, references] = [newFolder(), newFolder()];
  const values = [2, 2, 0, 0, 0, 0, 0, 0];
  for (const name of ["a", "b", "c"]) await labels(join(references, name, `${name}_seg.nii.gz`), values);
  await labels(join(references, "a", "a_t1.nii.gz"), [9, 9, 9, 9, 9, 9, 9, 9]);
  await labels(join(predictions, "a", "segmentation.nii.gz"), values);
  await labels(join(predictions, "c", "segmentation.nii.gz"), values.toReversed());
  const { code, stdout, stderr } = await gliometer("evaluate", predictions, references, "--json");
  expect(JSON.parse(stdout)).toMatchObject({ cases: [{ name: "a" }, { name: "c" }], mean: { whole: { dice: 0.5 } } });
  expect([code, stderr]).toEqual([1, expect.stringMatching(/no prediction.*: b\./)]);
});

test.each([
  ["an image", [200, 0, 0, 0, 0, 0, 0, 0], 0, /not a label file/],
  ["both 3 and 4", [3, 4, 0, 0, 0, 0, 0, 0], 0, /both 3 and 4/],
  ["other coordinates", [2, 2, 2, 2, 0, 0, 0, 0], 300, /same coordinates/],
])("%s is refused", async (_, values, originX, message) => {
  const reference = await labels(join(newFolder(), "b.nii.gz"), [2, 0, 0, 0, 0, 0, 0, 0]);
  const { code, stderr } = await gliometer(
    "evaluate",
    await labels(join(newFolder(), "a.nii.gz"), values, originX),
    reference,
  );
  expect([code, stderr]).toEqual([1, expect.stringMatching(message)]);
});
