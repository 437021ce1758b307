import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { voxelCount } from "../../src/core/geometry/grid.ts";
import { PROTOCOLS, stackGrid } from "../../src/main/demo/protocols.ts";
import { writeSeries } from "../../src/main/demo/write-series.ts";
import type { Attributes } from "../../src/main/export/dicom/encode-file.ts";
import { newUid } from "../../src/main/export/dicom/uid.ts";
import { scratchFolders } from "../support/scratch.ts";
import { launch, type Workstation } from "./support/launch.ts";

const MARKUP = "<img><script>alert(1)</script><b>Abel</b>";
const folder = scratchFolders()();
let app: Workstation;

const role = (name: string) => app.page.getByRole("combobox", { name, exact: true });
const chosen = (name: string) => role(name).locator("option:checked").innerText();
const offered = (name: string) => role(name).locator("option").allInnerTexts();
const tile = (name: string) => app.page.getByRole("listitem", { name });

async function writeStudy(study: Attributes, allSeries: Attributes[]) {
  const grid = stackGrid({ ...PROTOCOLS.t2, size: [128, 128, 30], spacingMm: [1.7, 1.7, 5] });
  const volume = { grid, data: Uint16Array.from({ length: voxelCount(grid) }, (_, i) => i % 128) };
  const shared = { StudyInstanceUID: newUid(), ...study };
  for (const series of allSeries) {
    await writeSeries(join(folder, newUid()), volume, { attributes: { ...shared, ...series } });
  }
}

beforeAll(async () => {
  const patient = { PatientName: MARKUP, PatientID: "A" };
  await writeStudy({ ...patient, StudyDate: "20250301" }, [
    { SeriesNumber: 1, SeriesDescription: "T1 SE first" },
    { SeriesNumber: 2, SeriesDescription: "T1 SE <i>second</i>" },
    PROTOCOLS.t2.attributes,
    { SeriesNumber: 9, SeriesDescription: "Head", Modality: "CT" },
  ]);
  await writeStudy({ ...patient, StudyDate: "20250901" }, [PROTOCOLS.flair.attributes]);
  await writeStudy({ PatientName: "Zimmer^Ute", PatientID: "Z" }, [PROTOCOLS.t1c.attributes]);
  writeFileSync(join(folder, "cut.zip"), "cut short");
  app = await launch();
});
afterAll(() => app.close());

test("a dropped folder is listed with thumbnails, unusable series and problems", async () => {
  await app.drop(folder);
  await app.page.getByText(/^3 studies in \d+ files/).waitFor();
  expect(
    await app
      .section("Studies")
      .getByText(/^1 (Mar|Sept?) 2025/)
      .count(),
  ).toBe(2);
  await tile("AX T2 TSE").getByTestId("thumbnail").waitFor();
  expect(await app.section("Problems").innerText()).toMatch(/cut\.zip/);
  expect(await tile("9 · Head").innerText()).toMatch(/CT/);
  expect(await tile("9 · Head").getByRole("button").count()).toBe(0);
});

test("markup in a name or a description stays text", async () => {
  expect(await app.page.getByRole("heading", { level: 1 }).innerText()).toContain(MARKUP);
  expect(await offered("T1")).toContain("2 · T1 SE <i>second</i>");
  expect(await app.page.locator("img, b, i").count()).toBe(0);
});

test("each doubt must be answered before a run, and the answer may overturn the guess", async () => {
  const answer = (question: string, name: string) =>
    app.section(`Which series is the ${question}?`).getByRole("button", { name }).click();
  expect(await app.button("Segment").isDisabled()).toBe(true);
  await answer("T1", "second");
  expect(await app.button("Segment").isDisabled()).toBe(true);
  await answer("contrast T1", "first");
  expect(await app.button("Segment").isEnabled()).toBe(true);
  expect([await chosen("T1"), await chosen("Contrast T1")]).toEqual(["2 · T1 SE <i>second</i>", "1 · T1 SE first"]);
});

test("roles can be changed, and the window says what a missing one costs", async () => {
  await tile("AX T2 TSE").getByRole("button", { name: "FLAIR" }).click();
  expect([await chosen("T2"), await chosen("FLAIR")]).toEqual(["None", "3 · AX T2 TSE"]);
  await role("Contrast T1").selectOption({ label: "None" });
  await app.page.getByText(/Without contrast T1 and T2.*Not assessable: Enhancing tumour/).waitFor();
  await role("T1").selectOption({ label: "None" });
  expect(await app.button("Segment").isDisabled()).toBe(true);
});

test("the patient's other study is offered only when asked for, and another patient's never", async () => {
  expect((await offered("FLAIR")).join()).not.toMatch(/FLAIR|MPRAGE/);
  await app.page.getByRole("checkbox").click();
  await tile("COR T2 FLAIR").getByRole("button", { name: "FLAIR" }).click();
  expect(await chosen("FLAIR")).toMatch(/^1 Sept? 2025 · 4 · COR T2 FLAIR$/);
  expect((await offered("Contrast T1")).join()).not.toMatch(/MPRAGE/);
  await app.page.getByRole("checkbox").click();
  expect(await chosen("FLAIR")).toBe("None");
});

test("choices made for one patient do not follow the reader to the next", async () => {
  await app.button(/Zimmer/).click();
  expect([await chosen("Contrast T1"), await chosen("T2")]).toEqual(["5 · AX T1 MPRAGE POST GD", "None"]);
  expect(await app.page.getByRole("checkbox").count()).toBe(0);
  expect(app.pageErrors).toEqual([]);
});
