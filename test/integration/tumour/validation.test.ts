import { join } from "node:path";
import { expect, test } from "vitest";
import { readCase, VALIDATION } from "../../support/cases.ts";
import { gliometerJson } from "../../support/cli.ts";
import { findPlantedLesions } from "../../support/plant-lesion.ts";
import { scratchFolders } from "../../support/scratch.ts";
import { describeWithData, sharedData } from "../../support/shared-data.ts";

const newFolder = scratchFolders();

/** Mean Dice of the first weights in PyTorch on the whole brain, less 0.01. */
const FLOOR = { whole: 0.802, core: 0.703, enhancing: 0.812 };

describeWithData("real gliomas", () => {
  test("the default keeps the reference Dice and misses no tumour", async () => {
    const out = newFolder();
    await gliometerJson("segment", VALIDATION, "--out", out);
    const { cases, mean } = await gliometerJson("evaluate", out, VALIDATION);
    expect(cases).toHaveLength(5);
    for (const [region, floor] of Object.entries(FLOOR))
      expect(mean[region].dice, region).toBeGreaterThanOrEqual(floor);
    for (const { name, whole } of cases) expect(whole.sensitivity, name).toBeGreaterThan(0.25);
  });

  test("a distant lesion of 0.5 mL is found by the fast route as on the whole brain", async () => {
    const host = await readCase(join(VALIDATION, "Brats18_CBICA_ASV_1"));
    const { fast, wholeBrain } = await findPlantedLesions(host, newFolder());
    expect(wholeBrain.length).toBeGreaterThan(2);
    expect(fast).toEqual(expect.arrayContaining(wholeBrain));
  });

  test("a scanner's study with two sequences has its tumour on the right, and says what is missing", async () => {
    const result = await gliometerJson("segment", sharedData("remind"), "--out", newFolder());
    expect(result).toMatchObject({ sequences: ["t1c", "t2"], missingSequences: ["t1", "flair"] });
    expect(result.notes[0]).toMatch(/without T1 and FLAIR/);
    expect(result.lesions[0].centreLpsMm[0]).toBeLessThan(-10);
    expect(result.volumesMl.whole).toBeGreaterThan(1);
  });
});
