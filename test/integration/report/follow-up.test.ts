import { expect, test } from "vitest";
import { ReportDesk } from "../../../src/main/export/report/desk.ts";
import { ballCase, LEFT_FRONTAL, PLAIN } from "../../support/ball-case.ts";
import { pdfText } from "../../support/pdf.ts";
import { appendEvents } from "../../support/saved-case.ts";
import { scratchFolders } from "../../support/scratch.ts";
import { signCase } from "../../support/signing.ts";
import { eventsOf } from "../../support/small-case.ts";
import { saveVisit } from "../../support/time-series.ts";

const library = scratchFolders()();
const earlier = ballCase([[LEFT_FRONTAL[0], 8]]);
const prior = await saveVisit(library, earlier, "2025-11-20");
const { folder } = await saveVisit(library, ballCase([LEFT_FRONTAL]), "2026-03-04");
const desk = new ReportDesk(folder);

test("an earlier study in the library gives the report its change and trend", async () => {
  const { pdf, drafted } = await desk.view(PLAIN);
  expect(pdfText(pdf!)).toMatch(/Change and trend.*20 Nov 2025.*Enhancing tumour 5\.6 mL 2\.\d mL \+1[56]\d%/);
  expect(drafted.findings).toMatch(/Against the prior study: .*enhancing tumour \+1[56]\d%/);
  expect(pdfText((await desk.view(PLAIN, undefined, true)).pdf!)).not.toMatch(/\b202\d\b/);
});

test("a later change to that study leaves the signed version standing, and shows in its checksum", async () => {
  await signCase(folder);
  const before = await desk.view(PLAIN);
  expect(before.figures).toBe(before.signed!.figures);
  await appendEvents(prior.folder, eventsOf(earlier.segmentation, [[600_000, 900, 4]]));
  const after = await desk.view(PLAIN);
  expect([after.isSigned, Buffer.compare(after.pdf!, before.pdf!)]).toEqual([true, 0]);
  expect(after.figures).not.toBe(after.signed!.figures);
});

test("the findings say when the contours that they compare with are not reviewed", async () => {
  await saveVisit(library, earlier, "2026-01-10", []);
  const { drafted } = await desk.view(PLAIN);
  expect(drafted.findings).toMatch(/Against the prior study \(contours not reviewed\): .*enhancing tumour \+/);
});
