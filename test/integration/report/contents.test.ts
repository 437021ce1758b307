import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { formatDiameters, formatSize, measureWholeCase } from "../../../src/core/measure/index.ts";
import { NOTHING_FOUND, REGULATORY_NOTICE } from "../../../src/core/notice.ts";
import { formatVolume } from "../../../src/core/volumes.ts";
import { reportOf } from "../../../src/main/export/report/index.ts";
import { prepareReport, withPassages } from "../../../src/main/export/report/prepare.ts";
import { writePdf } from "../../../src/main/export/report/write-pdf.ts";
import { programPath } from "../../../src/main/paths.ts";
import { missingSequenceNotes } from "../../../src/main/pipeline/notes.ts";
import { uneditedCase, type WholeCase } from "../../../src/main/store/whole-case.ts";
import { VERSION } from "../../../src/main/version.ts";
import { ballCase, LEFT_FRONTAL, PLAIN, THIRTY_BALLS } from "../../support/ball-case.ts";
import { PROGRESSION } from "../../support/follow-up-summary.ts";
import { pageTexts, pdfImages, pdfInfo, pdfText } from "../../support/pdf.ts";

const whole = uneditedCase(ballCase([LEFT_FRONTAL]));
const textOf = async (reported: WholeCase) => pdfText((await reportOf(reported, PLAIN)).pdf);

describe.each([
  ["A4", "595.28 x 841.89"],
  ["Letter", "612 x 792"],
] as const)("on %s", (paper, size) => {
  test("one lesion takes one page, with the letterhead and all that made it", async () => {
    const logo = readFileSync(programPath("packaging/icons/256x256.png"));
    const { pdf, signature } = await reportOf(whole, {
      institution: "Test Clinic\nRadiology",
      logo,
      reader: "",
      paper,
    });
    const { volumesMl, lesions } = measureWholeCase(whole);
    const pages = pageTexts(pdf);
    expect([pages.length, signature]).toEqual([1, undefined]);
    expect(pdfInfo(pdf)).toContain(size);
    expect(pdfInfo(pdf)).not.toContain("Phantom");
    expect(pdfImages(pdf).filter((image) => /image +256 +256/.test(image))).toHaveLength(1);
    for (const text of [
      ...["Test Clinic", "Radiology", "Phantom, Saved", "SAVED-1", "1 Jan 1970", "4 Mar 2026", "DRAFT", "Page 1 of 1"],
      `Whole tumour ${formatVolume(volumesMl.whole)}`,
      `Enhancing tumour ${formatVolume(volumesMl.enhancing)}`,
      `1 Left ${formatSize(lesions[0])}`,
      `Lesion 1 · ${formatDiameters(lesions[0].diameters!)}`,
      "RANO diameters are of the enhancing tumour.",
      "No reader has reviewed any lesion.",
      "IResUnet3+ and SoResU-Net, on CPU",
      `Gliometer ${VERSION}`,
      "the model's, unchanged",
      REGULATORY_NOTICE,
    ]) {
      expect(pages[0]).toContain(text);
    }
  });

  test("thirty lesions take two pages, each with the identity, its number and the table's heads", async () => {
    const pages = pageTexts((await reportOf(uneditedCase(ballCase(THIRTY_BALLS)), { ...PLAIN, paper })).pdf);
    expect(pages).toHaveLength(2);
    pages.forEach((page, n) => {
      for (const text of ["Phantom, Saved", "SAVED-1", "1 Jan 1970", "DRAFT", `Page ${n + 1} of 2`, "No. Site"]) {
        expect(page).toContain(text);
      }
    });
    const rows = [...pages.join(" ").matchAll(/(\d+) (Left|Right|Midline) /g)];
    expect(rows.map(([, id]) => Number(id))).toEqual(THIRTY_BALLS.map((_, n) => n + 1));
  });
});

test("a damaged logo is refused with what to do", async () => {
  const logo = readFileSync(programPath("packaging/icons/256x256.png")).subarray(0, 900);
  await expect(reportOf(whole, { ...PLAIN, logo })).rejects.toThrow("Choose it again in the settings");
});

test("with nothing found it says so, whatever the reader writes", async () => {
  const empty = uneditedCase(ballCase([]));
  expect(await textOf(empty)).toContain(`Impression ${NOTHING_FOUND}`);
  const written = { text: "Normal.", figures: (await prepareReport(empty)).figures };
  const text = await textOf({ ...empty, decisions: { wording: { findings: written, impression: written } } });
  expect(text).toContain(`Lesions ${NOTHING_FOUND}`);
});

test("missing sequences are named, and give no figure for what they would show", async () => {
  const made = ballCase([LEFT_FRONTAL], ["t1", "flair"]);
  const notes = missingSequenceNotes(made.segmentation.roles);
  const text = await textOf(uneditedCase({ ...made, segmentation: { ...made.segmentation, notes } }));
  for (const part of [notes[0], "Missing Contrast T1 and T2", "Enhancing tumour not assessable", "Axial · FLAIR"]) {
    expect(text).toContain(part);
  }
});

test("a model folder is named by its networks and their checksums, never by its path", async () => {
  const networks = [{ name: "soresunet", title: "Site network", sha256: "0123456789abcdef".repeat(4) }];
  const settings = { ...whole.settings, model: "/home/someone/tuned" };
  const text = await textOf({ ...whole, settings, segmentation: { ...whole.segmentation, networks } });
  expect(text).toContain("Site network (SHA-256 0123456789ab), from a model folder");
  expect(text).not.toContain("someone");
});

test("it says how much the reader changed", async () => {
  const data = whole.current.labels.data.slice();
  const oedema = [...data.keys()].filter((i) => data[i] === 2);
  data.fill(2, 0, 1500);
  for (const i of oedema.slice(0, 500)) data[i] = 0;
  for (const i of oedema.slice(500, 750)) data[i] = 4;
  const model = whole.segmentation.labels.data.filter(Boolean).length;
  const dice = Math.floor((2000 * (model - 500)) / (2 * model + 1000)) / 1000;
  const prepared = await prepareReport(whole);
  const current = { ...whole.current, labels: { ...whole.current.labels, data } };
  const text = pdfText((await writePdf({ ...prepared, current }, { letterhead: PLAIN })).pdf);
  expect(text).toContain("Added 1.5 mL, removed 0.50 mL and relabelled 0.25 mL");
  expect(text).toContain(dice.toFixed(3));
});

test("change and trend are printed, and a category never without its standing", async () => {
  const prepared = withPassages({ ...(await prepareReport(whole)), followUp: PROGRESSION });
  const pages = pageTexts((await writePdf(prepared, { letterhead: PLAIN })).pdf);
  expect(pages.length).toBeLessThanOrEqual(2);
  expect(prepared.drafted.impression).toContain("RANO: progression (suggested, not confirmed by the reader).");
  for (const part of [
    "Sum of products 484 mm² 390 mm² +24% 242 mm² +100%",
    "Against the baseline study: sum of products +24%",
    "10 Mar 2025 20 Jun 2025 1 Oct 2025 4 Mar 2026",
    "10 Apr 2025 to 22 May 2025",
    PROGRESSION.response!.needsConfirmation,
    ...PROGRESSION.response!.reasons,
    ...PROGRESSION.clinical,
    ...PROGRESSION.cautions,
  ]) {
    expect(pages.join(" ")).toContain(part);
  }
});
