import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { chain, IDENTITY, rigidMotion } from "../../../src/core/geometry/affine.ts";
import { resampleNearest } from "../../../src/core/image/resample-nearest.ts";
import type { Volume } from "../../../src/core/image/volume.ts";
import { roleEntries } from "../../../src/core/roles.ts";
import { scoreLabels } from "../../../src/core/score.ts";
import { cutSlices } from "../../../src/main/demo/acquire.ts";
import { PROTOCOLS } from "../../../src/main/demo/protocols.ts";
import { writeSeries } from "../../../src/main/demo/write-series.ts";
import { newUid } from "../../../src/main/export/dicom/uid.ts";
import { maskVolumeMl } from "../../../src/main/pipeline/align/masks.ts";
import {
  align,
  moveAndCut,
  moved,
  registrationErrorsMm,
  thickStack,
  worstErrorMm,
  worstOf,
} from "../../support/alignment.ts";
import { centreOfMass, readCase, VALIDATION } from "../../support/cases.ts";
import { loadOnly } from "../../support/intake.ts";
import { runStudy } from "../../support/run-study.ts";
import { scratchFolders } from "../../support/scratch.ts";
import { describeWithData, sharedData } from "../../support/shared-data.ts";

const scratch = scratchFolders();

describeWithData("a validation case moved by 15 degrees and 15 mm, in 5 mm DICOM slices", () => {
  it("is registered to within 1 mm and keeps its whole-tumour Dice within 0.05", async () => {
    const original = join(VALIDATION, "BraTS2021_01478");
    const { images, labels } = await readCase(original);
    const { motions, volumes } = moveAndCut(images, 1);
    const folder = scratch();
    const StudyInstanceUID = newUid();
    for (const [role, volume] of roleEntries(volumes)) {
      await writeSeries(join(folder, role), volume, {
        attributes: { ...PROTOCOLS[role].attributes, StudyInstanceUID },
      });
    }
    const before = await runStudy(original);
    const after = await runStudy(folder);
    expect(before.alignment).toMatchObject({ asGiven: true, findings: [] });
    expect(after.alignment).toMatchObject({ asGiven: false, findings: [] });
    expect(worstOf(registrationErrorsMm(images.t1c, motions, after.alignment.toReference))).toBeLessThan(1);
    const diceBefore = scoreLabels(before.segmentation.labels, labels).whole.dice!;
    const diceAfter = scoreLabels(after.segmentation.labels, moved(labels, motions.t1c!)).whole.dice!;
    expect(diceAfter).toBeGreaterThan(diceBefore - 0.05);
  });
});

describeWithData("real heads with skull", () => {
  let t1c: Volume, t2: Volume, volunteer: Volume;
  let whole: Awaited<ReturnType<typeof align>>["alignment"];

  beforeAll(async () => {
    t1c = await loadOnly(sharedData("remind/3DAXT1postcontrast_MRI"));
    t2 = await loadOnly(sharedData("remind/3DAXT2SPACE_MRI"));
    volunteer = await loadOnly(sharedData("dicom/siemens-xa30-enhanced-t1/dcm"));
    whole = (await align({ t1c, t2 })).alignment;
  });

  it("pass every check, though defaced", () => {
    expect(whole).toMatchObject({ asGiven: false, findings: [] });
    expect(Math.abs(maskVolumeMl(whole.brain) - 1450)).toBeLessThan(100);
  });

  it("give the same registration and brain in short, tilted 5 mm stacks that lie far apart", async () => {
    const stack = thickStack(centreOfMass(whole.brain), 23, -20);
    const away = rigidMotion([0, 0.6, 0.8], 30, centreOfMass(whole.brain), [900, 800, -400]);
    const thickT2 = moved(cutSlices(t2, whole.toReference.t2!, stack), away);
    const { alignment } = await align({ t1c: cutSlices(t1c, IDENTITY, stack), t2: thickT2 });
    expect(alignment.findings).toMatchObject([{ check: "coverage", role: "t1c", stops: false }]);
    expect(worstErrorMm(whole.brain, chain(away, alignment.toReference.t2!), IDENTITY)).toBeLessThan(1);
    const known = resampleNearest(whole.brain, alignment.brain.grid, Uint8Array).data;
    const leaked = { ...alignment.brain, data: alignment.brain.data.map((inside, i) => inside & ~known[i]) };
    expect(maskVolumeMl(leaked)).toBeLessThan(50);
  });

  it("of two people are not registered to each other", async () => {
    const { alignment } = await align({ t1c, t1: volunteer });
    expect(alignment.findings).toMatchObject([{ check: "registration", role: "t1", stops: true }]);
  });

  it("are told from a scanner's water phantom", async () => {
    const water = await loadOnly(sharedData("dicom/siemens-xa30-enhanced-sagittal/dcm"));
    const { alignment } = await align({ t1c: water, t2: water });
    expect(alignment.findings).toMatchObject([{ check: "brain", stops: true }]);
  });
});
