import { describe, expect, test } from "vitest";
import { statusOf } from "../../../src/core/cases/summary.ts";
import { measureWholeCase } from "../../../src/core/measure/index.ts";
import { stalePassages } from "../../../src/core/report/wording.ts";
import { ReportDesk } from "../../../src/main/export/report/desk.ts";
import { programPath } from "../../../src/main/paths.ts";
import { openCaseFiles } from "../../../src/main/store/case-files.ts";
import { readSignedReport } from "../../../src/main/store/signed-reports.ts";
import { PLAIN } from "../../support/ball-case.ts";
import { FOLLOW_UP, MEASURING, writeFormat2Case } from "../../support/format-2-case.ts";
import { readSavedCase, readWholeCase } from "../../support/saved-case.ts";
import { scratchFolders } from "../../support/scratch.ts";

const scratch = scratchFolders();

// Users have cases like the fixture. If a test of it fails, mend the reader.
describe.each([
  ["the fixture", programPath("test/fixtures/format-2.case")],
  ["a new case", await writeFormat2Case(scratch())],
])("%s of format 2", (_, folder) => {
  test("has its labels, import and references", async () => {
    const { current, origins } = await readWholeCase(folder);
    expect((await openCaseFiles(folder)).record.format).toBe(2);
    expect([...current.labels.data.subarray(3404, 3409)]).toEqual([2, 4, 4, 4, 1]);
    expect(current.volumesMl).toMatchObject({ whole: 0.389 });
    expect(current).toMatchObject({ lesions: [{ status: "accepted" }], imported: { format: "SEG", outsideMl: 0.25 } });
    expect(origins.t1c!.slices[13].seriesUid).toBe("2.25.9");
  });

  test("has every topic, and is measured as the reader decided", async () => {
    const whole = await readWholeCase(folder);
    expect(whole.decisions).toMatchObject({
      measuring: MEASURING,
      followUp: FOLLOW_UP,
      wording: { findings: { text: "A small ball." }, impression: { text: "Phantom: 所見なし" } },
    });
    expect(measureWholeCase(whole)).toMatchObject({
      method: "withNecrosis",
      lesions: [{ locations: ["frontal", "insula"] }],
      midlineShift: { shiftMm: 2.5, towards: "left" },
    });
  });

  test("has the figures that its text was written and signed for, however the report is worded now", async () => {
    const { signed, figures } = await new ReportDesk(folder).view(PLAIN);
    const { wording } = (await readWholeCase(folder)).decisions;
    expect([signed!.figures, stalePassages(wording!, figures)]).toEqual([figures, []]);
  });

  test("has both signed reports, and the second stands", async () => {
    const { signings, place, damage } = await readSavedCase(folder);
    expect([statusOf(place.summary), damage]).toEqual(["Signed", undefined]);
    expect(signings).toMatchObject([
      { signature: { version: 1, signer: "First Reader" } },
      { signature: { version: 2, signer: "Second Reader" }, passages: { findings: "A small ball." } },
    ]);
    for (const { signature } of signings) {
      expect(Buffer.from(await readSignedReport(folder, signature)).toString("latin1", 0, 5)).toBe("%PDF-");
    }
  });
});
