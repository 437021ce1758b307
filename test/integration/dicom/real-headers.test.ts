import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { gridCentre, uprightGrid } from "../../../src/core/geometry/grid.ts";
import { distance, subtract } from "../../../src/core/geometry/vector.ts";
import { LABEL } from "../../../src/core/labels.ts";
import { measureWholeCase } from "../../../src/core/measure/index.ts";
import { encapsulatedPdfOf, rtstructOf, segOf, srOf } from "../../../src/main/export/dicom/index.ts";
import { readDicomSegments } from "../../../src/main/import/dicom/index.ts";
import { readOrigin, scanInput } from "../../../src/main/intake/index.ts";
import { uneditedCase } from "../../../src/main/store/whole-case.ts";
import { dice, drawn, errorsIn, indicesOf, saved } from "../../support/dicom-case.ts";
import { caseOf } from "../../support/saved-case.ts";
import { scratchFolders } from "../../support/scratch.ts";
import { describeWithData, sharedData } from "../../support/shared-data.ts";

const scratch = scratchFolders();

describeWithData("the headers of real scanners", () => {
  test("give valid objects, whose segments come back to where they were", async () => {
    let checked = 0;
    for (const name of readdirSync(sharedData("dicom"))) {
      const { listing, sources } = await scanInput([sharedData("dicom", name)]);
      for (const study of listing.studies) {
        const stacks = study.series.map(({ id }) => sources[id]).filter((one) => one.format === "dicom");
        const source = stacks.find(({ fault, grid }) => !fault && grid.size[2] >= 4);
        if (!source) continue;
        const centre = gridCentre(source.grid);
        const grid = uprightGrid([30, 32, 34], subtract(centre, [14.3, 15.3, 16.3]), 1);
        const labels = drawn((point) => (distance(point, centre) < 12 ? LABEL.enhancing : 0), grid);
        const image = { grid: source.grid, data: new Uint8Array() };
        const made = caseOf({ images: { t1c: image, flair: image }, brain: drawn(() => 1, grid), labels });
        const whole = uneditedCase({ ...made, origins: { t1c: await readOrigin(source) } });
        const seg = segOf(whole);
        const objects = [
          seg,
          rtstructOf(whole),
          srOf(whole, measureWholeCase(whole), { seg }),
          encapsulatedPdfOf(whole, Buffer.from("%PDF")),
        ];
        const paths = objects.map((object) => saved(scratch(), "object.dcm", object));
        expect.soft([...new Set(paths.flatMap(errorsIn))], name).toEqual([]);
        const [fromSeg, fromContours] = await Promise.all(
          paths.slice(0, 2).map(async (path) => (await readDicomSegments(path, whole)).segments[0].indices),
        );
        expect.soft(dice(fromSeg, fromContours), name).toBeGreaterThan(0.98);
        if (!seg.notes.join().includes("beyond"))
          expect.soft(dice(fromSeg, indicesOf(labels.data, LABEL.enhancing)), name).toBeGreaterThan(0.8);
        checked++;
      }
    }
    expect(checked).toBeGreaterThan(10);
  });
});
