import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { distance } from "../../../src/core/geometry/vector.ts";
import { mapRoles, ROLES } from "../../../src/core/roles.ts";
import { scoreLabels } from "../../../src/core/score.ts";
import { measureVolumes } from "../../../src/core/volumes.ts";
import { scanPhantom } from "../../../src/main/demo/acquire.ts";
import { makePhantom } from "../../../src/main/demo/phantom.ts";
import { PROTOCOLS } from "../../../src/main/demo/protocols.ts";
import { writeSeries } from "../../../src/main/demo/write-series.ts";
import { writeDemoStudy } from "../../../src/main/demo/write-study.ts";
import { readNiftiFile } from "../../../src/main/intake/nifti/read-file.ts";
import { registrationErrorsMm, worstOf } from "../../support/alignment.ts";
import { centreOfMass } from "../../support/cases.ts";
import { expectSameVolume, smallVolume } from "../../support/intake.ts";
import { runStudy } from "../../support/run-study.ts";
import { scratchFolders } from "../../support/scratch.ts";

const scratch = scratchFolders();
const phantom = makePhantom();
const demo = scratch();
const seriesFolder = (role: keyof typeof PROTOCOLS) => join(demo, `series-${PROTOCOLS[role].attributes.SeriesNumber}`);
beforeAll(() => writeDemoStudy(demo));

function runTool(skip: (note: string) => never, tool: string, ...args: string[]) {
  const { error, stdout, stderr } = spawnSync(tool, args, { encoding: "utf8" });
  return error ? skip(`${tool} is not installed`) : stdout + stderr;
}

async function convert(skip: (note: string) => never, folder: string) {
  const out = scratch();
  runTool(skip, "dcm2niix", "-z", "n", "-f", "image", "-o", out, folder);
  return readNiftiFile(join(out, "image.nii"));
}

describe("the demo study", () => {
  it("has its motions undone and its tumour found on the right, at about its true size", async () => {
    const { alignment, segmentation } = await runStudy(demo);
    expect(alignment.findings).toEqual([]);
    const motions = mapRoles(PROTOCOLS, ({ motion }) => motion);
    expect(worstOf(registrationErrorsMm(phantom.brain, motions, alignment.toReference))).toBeLessThan(0.5);

    const centre = centreOfMass(segmentation.labels);
    expect(centre[0]).toBeLessThan(-20);
    expect(distance(centre, centreOfMass(phantom.labels))).toBeLessThan(4);
    const [found, truth] = [segmentation.labels, phantom.labels].map((labels) => measureVolumes(labels, ROLES));
    for (const region of ["whole", "core", "enhancing"] as const) {
      expect(Math.abs(Number(found[region]) / Number(truth[region]) - 1), region).toBeLessThan(0.25);
    }
    expect(scoreLabels(segmentation.labels, phantom.labels).whole.dice).toBeGreaterThan(0.8);
  });

  it.for(ROLES)("has a %s series that dciodvfy finds no fault in", (role, { skip }) => {
    const file = join(seriesFolder(role), readdirSync(seriesFolder(role))[0]);
    expect(runTool(skip, "dciodvfy", file).trim()).toBe("MRImage");
  });

  it.for(ROLES)("has a %s series that dcm2niix reads as it was scanned", async (role, { skip }) => {
    expectSameVolume(await convert(skip, seriesFolder(role)), scanPhantom(phantom, role));
  });
});

describe("a written series", () => {
  it.for([
    ["signed", (value: number) => value - 500, 0],
    ["fractional", (value: number) => (value + 500) / 7000, 1e-4],
  ] as const)("keeps %s values and non-square pixels", async ([, change, relative], { skip }) => {
    const { grid, data } = smallVolume({ plane: "coronal" });
    const volume = { grid, data: Float32Array.from(data, change) };
    const folder = scratch();
    await writeSeries(folder, volume);
    expectSameVolume(await convert(skip, folder), volume, { relative });
  });
});
