import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { CASE_EVENT, type CaseEvent } from "../../../src/core/cases/event.ts";
import { statusOf } from "../../../src/core/cases/summary.ts";
import { ReportDesk } from "../../../src/main/export/report/desk.ts";
import { reportOf } from "../../../src/main/export/report/index.ts";
import { programPath } from "../../../src/main/paths.ts";
import { Journal } from "../../../src/main/store/journal.ts";
import { FILES } from "../../../src/main/store/layout.ts";
import { listCases } from "../../../src/main/store/library.ts";
import { Lock } from "../../../src/main/store/lock.ts";
import { PLAIN } from "../../support/ball-case.ts";
import { pdfText } from "../../support/pdf.ts";
import { appendEvents, readSavedCase, readWholeCase, writeSavedCase } from "../../support/saved-case.ts";
import { scratchFolders } from "../../support/scratch.ts";
import { signCase } from "../../support/signing.ts";
import { eventsOf, smallCase } from "../../support/small-case.ts";

const scratch = scratchFolders();
const made = smallCase();
const [STROKE] = eventsOf(made.segmentation, [[3380, 60, 4]]);

const report = async (folder: string, letterhead = PLAIN) => reportOf(await readWholeCase(folder), letterhead);
const status = async (folder: string) => statusOf((await listCases(dirname(folder))).cases[0].summary);
const typed = (text: string, figures: string): CaseEvent => ({
  kind: "decided",
  decisions: { wording: { findings: { text, figures } } },
});

test("a signed report stands byte for byte, whatever the settings become", async () => {
  const folder = await writeSavedCase(scratch(), made);
  const { pdf, signature } = await signCase(folder, "Dr <i>Test</i>");
  expect(pdfText(pdf)).toContain("Signed by Dr <i>Test</i> on");
  expect(pdfText(pdf)).toContain("No reader has reviewed any lesion.");
  expect(pdfText(pdf)).not.toContain("DRAFT");
  const later = await report(folder, { ...PLAIN, institution: "Another", paper: "Letter" });
  expect([Buffer.compare(later.pdf, pdf), later.signature, await status(folder)]).toEqual([0, signature, "Signed"]);
  await expect(signCase(folder)).rejects.toThrow("signed already");
});

test.each<[string, CaseEvent]>([
  ["an edit", STROKE],
  ["a decision", { kind: "decided", decisions: { measuring: { method: "whole" } } }],
])("%s starts a new draft, and the signed version is kept", async (_, event) => {
  const folder = await writeSavedCase(scratch(), made);
  const first = await signCase(folder);
  await appendEvents(folder, [event]);
  const draft = await report(folder);
  expect([draft.signature, await status(folder)]).toEqual([undefined, expect.not.stringMatching("Signed")]);
  expect(pdfText(draft.pdf)).toMatch(/DRAFT.*it will replace version 1, signed by Test Reader/);
  expect(pdfText((await signCase(folder)).pdf)).toMatch(/Signed · version 2.*It replaces version 1/);
  const kept = await new ReportDesk(folder).view(PLAIN, 1);
  expect([Buffer.compare(kept.pdf!, first.pdf), kept.signed!.passages]).toEqual([0, first.passages]);
});

test("text that was written before the figures changed is marked, and cannot be signed until it is checked", async () => {
  const folder = await writeSavedCase(scratch(), made);
  const desk = new ReportDesk(folder);
  await appendEvents(folder, [typed("It is 0.39 mL.", (await desk.view(PLAIN)).figures)]);
  expect(pdfText((await desk.view(PLAIN)).pdf!)).toContain("Findings It is 0.39 mL.");
  await appendEvents(folder, [STROKE]);
  expect(pdfText((await report(folder)).pdf)).toMatch(/the measurements have changed since it was written.*It is 0.39/);
  await expect(signCase(folder)).rejects.toThrow("Check the findings first.");
  await appendEvents(folder, [typed("It is larger.", (await desk.view(PLAIN)).figures)]);
  expect(pdfText((await signCase(folder)).pdf)).toContain("Findings It is larger.");
});

test("only the draft that the reader has seen is signed", async () => {
  const folder = await writeSavedCase(scratch(), made);
  const desk = new ReportDesk(folder);
  const { contents } = await desk.view(PLAIN);
  await expect(desk.sign({ ...PLAIN, institution: "Another" }, "A", contents)).rejects.toThrow("has changed");
  await appendEvents(folder, [STROKE]);
  await expect(desk.sign(PLAIN, "A", contents)).rejects.toThrow("has changed");
});

test("a signing cannot come from the page", async () => {
  const { signature, passages, figures, faults } = await signCase(await writeSavedCase(scratch(), made));
  expect(CASE_EVENT.safeParse({ kind: "signed", signature, passages, figures, faults }).success).toBe(false);
});

test("a signed file that has been changed is refused by name", async () => {
  const folder = await writeSavedCase(scratch(), made);
  const { signature, pdf } = await signCase(folder);
  writeFileSync(join(folder, FILES.report(signature)), pdf.with(900, pdf[900] ^ 1));
  await expect(report(folder)).rejects.toThrow(`${FILES.report(signature)} is damaged`);
});

test("damage to an earlier edit ends a signature, and the case can be signed again", async () => {
  const folder = await writeSavedCase(scratch(), made, [{ kind: "checked" }, STROKE]);
  await signCase(folder);
  const journal = join(folder, FILES.journal);
  writeFileSync(journal, readFileSync(journal, "utf8").replace("Brush", "Crush"));
  expect((await report(folder)).signature).toBeUndefined();
  expect(pdfText((await signCase(folder)).pdf)).toContain("Change 2 of 3 is damaged");
  expect((await report(folder)).signature!.version).toBe(2);
});

test("a signing that fails to be written is finished first, so that it costs no later edit", async () => {
  const folder = await writeSavedCase(scratch(), made);
  const desk = new ReportDesk(folder);
  const { signing } = await desk.sign(PLAIN, "A", (await desk.view(PLAIN)).contents);
  const lock = await new Lock(folder).take();
  const journal = new Journal(lock, (await readSavedCase(folder)).place);
  const path = join(folder, FILES.journal);
  renameSync(path, `${path}.away`);
  await expect(journal.sign(signing)).rejects.toThrow(/cannot be saved.*signing will be finished/);
  renameSync(`${path}.away`, path);
  await journal.append([STROKE]);
  await lock.release();
  expect(await readSavedCase(folder)).toMatchObject({ signings: [signing], steps: [STROKE.step], damage: undefined });
});

test("a case of format 1 can be measured and signed, and only grows", async () => {
  const [fixture, folder] = [programPath("test/fixtures/format-1.case"), join(scratch(), "old.case")];
  cpSync(fixture, folder, { recursive: true });
  await appendEvents(folder, [{ kind: "decided", decisions: { measuring: { method: "whole" } } }]);
  await signCase(folder);
  const text = pdfText((await report(folder)).pdf);
  for (const part of ["Whole tumour 0.38 mL", "are of the whole tumour", "Signed by"]) expect(text).toContain(part);
  expect(await status(folder)).toBe("Signed");
  for (const name of readdirSync(fixture)) {
    const old = readFileSync(join(fixture, name));
    expect(readFileSync(join(folder, name)).subarray(0, old.length).equals(old)).toBe(true);
  }
});
