import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { REGIONS } from "../../src/core/labels.ts";
import { formatVolume } from "../../src/core/volumes.ts";
import { programPath } from "../../src/main/paths.ts";
import { scratchFolders } from "../support/scratch.ts";
import { describeWithData, sharedData } from "../support/shared-data.ts";
import { launch, type Workstation } from "./support/launch.ts";
import { isOverlay, look, marksOf, volumesShown } from "./support/screen.ts";

const newFolder = scratchFolders();

describeWithData("a real DICOM study with skull and two sequences", () => {
  let app: Workstation;
  beforeAll(async () => {
    app = await launch([sharedData("remind")]);
    await app.button("Segment").click();
    await app.button("Accept and read").click();
    await app.section("Volumes").waitFor();
  });
  afterAll(() => app.close());

  test.each(["axial", "coronal"])("its right-sided tumour is on the left of the %s view, by the R", async (plane) => {
    expect((await marksOf(app, plane)).slice(0, 2)).toEqual(["R", "L"]);
    const seen = await look(app, plane);
    const tumour = seen.spots(isOverlay);
    expect(tumour.length).toBeGreaterThan(200);
    expect(tumour.filter(({ x }) => x < seen.width / 2).length / tumour.length).toBeGreaterThan(0.9);
  });

  test("the missing sequences are named beside the volumes, which are the command line's", async () => {
    expect(await app.section("Volumes").innerText()).toMatch(/without T1 and FLAIR/);
    const command = [programPath("out/main/cli.js"), "segment", sharedData("remind"), "--out", newFolder(), "--json"];
    const { volumesMl } = JSON.parse((await promisify(execFile)(process.execPath, command)).stdout);
    expect(Object.values(await volumesShown(app))).toEqual(REGIONS.map((region) => formatVolume(volumesMl[region])));
  });
});
