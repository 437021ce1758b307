import fc from "fast-check";
import { expect, test } from "vitest";
import { textVeil, withoutIdentities } from "../../../src/core/report/veil.ts";
import { prepareReport, withPassages } from "../../../src/main/export/report/prepare.ts";
import { writePdf } from "../../../src/main/export/report/write-pdf.ts";
import { uneditedCase } from "../../../src/main/store/whole-case.ts";
import { ballCase, LEFT_FRONTAL, PLAIN } from "../../support/ball-case.ts";
import { PROGRESSION } from "../../support/follow-up-summary.ts";
import { pageTexts, pdfFonts, pdfText, pdfWords } from "../../support/pdf.ts";
import { withPatient } from "../../support/saved-case.ts";

const made = ballCase([LEFT_FRONTAL]);
const prepared = await prepareReport(uneditedCase(made));

function write(name: string, findings?: string) {
  const wording = findings ? { findings: { text: findings, figures: prepared.figures } } : {};
  const { subject } = withPatient(made, name, "ID-77");
  return writePdf({ ...prepared, subject, decisions: { wording } }, { letterhead: PLAIN });
}

test.each([
  ["Nguyễn, Łukasz Åsa", "Inter"],
  ["Παπαδόπουλος, Ελένη", "Inter"],
  ["Щербаков, Їжак", "Inter"],
  ["王小东", "NotoSansHans"],
  ["陳淑儀", "NotoSansHans"],
  ["山﨑たろう", "NotoSansJP"],
  ["홍길동", "NotoSansKR"],
  ["สมชาย", "NotoSansThai"],
  ["שרה", "NotoSansHebrew"],
  ["محمد", "NotoSansArabic"],
])("the name %s is set in an embedded %s", async (name, family) => {
  const { pdf, unprintable } = await write(name);
  expect([pdfText(pdf).includes(name), unprintable]).toEqual([true, []]);
  const fonts = pdfFonts(pdf);
  expect(fonts.filter((font) => !/yes +yes +yes/.test(font))).toEqual([]);
  expect(new Set(fonts.map((font) => /\+([a-z]+)/i.exec(font)![1]))).toEqual(new Set(["Inter", family]));
});

/** The words of the line that has `word`, from left to right. Poppler gives each one's letters in that order too. */
function lineWith(pdf: Uint8Array, word: string) {
  const words = pdfWords(pdf);
  const { page, top, bottom } = words.findLast(({ text }) => text === word)!;
  const line = words.filter((one) => one.page === page && Math.abs(one.top + one.bottom - top - bottom) < 10);
  return line.sort((a, b) => a.left - b.left).map(({ text }) => text);
}
const leftToRight = (word: string) => [...word].reverse().join("");

test("Hebrew and Arabic run from right to left, and their figures do not", async () => {
  const { pdf } = await write("Name", "גידול בקוטר 42.5 משמאל\nورم حجم 17.3 كبير");
  expect(lineWith(pdf, "42.5")).toEqual([leftToRight("משמאל"), "42.5", leftToRight("בקוטר"), leftToRight("גידול")]);
  expect(lineWith(pdf, "17.3").join("")).toBe(`${leftToRight("كبير")}17.3${leftToRight("ورمحجم")}`);
});

test("no name can turn round the ID that follows it", async () => {
  for (const name of ["שרה כהן", "Mallory\u202e", "x\u2069\u2067"]) {
    const { pdf } = await write(name, "More.\n".repeat(40));
    expect(lineWith(pdf, "ID-77").join(" ")).toContain("ID ID-77 · born 1 Jan 1970 · study of 4 Mar 2026");
  }
});

test("a character that no font has is given by its number, with a note", async () => {
  const { pdf, unprintable } = await write("Ram र");
  expect(unprintable).toEqual(["र"]);
  expect(pdfText(pdf)).toContain("Ram [U+0930]");
  expect(pdfText(pdf)).toContain("Each is given by its Unicode number");
});

test("markup stays text", async () => {
  const markup = String.raw`<b>x</b> &amp; **y** a->b 12x34 \n) Tj /JS (app.alert(1)) %%EOF {{7*7}}`;
  const text = pdfText((await write("<img src=x>", markup)).pdf);
  expect(text).toContain("<img src=x>");
  expect(text).toContain(markup);
});

test("no text is lost or leaves the margins, however long", async () => {
  const word = fc.stringMatching(/^[ΓДЖЯ東京]{1,12}$/);
  const part = fc.oneof(
    { arbitrary: word, weight: 40 },
    word.map((one) => one.repeat(40)),
    fc.constant("\n"),
  );
  const text = (maxLength: number) =>
    fc.array(part, { minLength: 1, maxLength, size: "max" }).map((all) => all.join(" "));
  const letters = (all: string) => all.replace(/[^ΓДЖЯ東京]/g, "");
  await fc.assert(
    fc.asyncProperty(text(1200), async (findings) => {
      const { pdf } = await write("Long ".repeat(40), findings);
      expect(letters(pdfText(pdf))).toBe(letters(findings));
      expect(pdfWords(pdf).filter(({ left, right, bottom }) => left < 39 || right > 556.5 || bottom > 822)).toEqual([]);
      pageTexts(pdf).forEach((page, n, { length }) =>
        expect(page).toMatch(new RegExp(`ID-77.*Page ${n + 1} of ${length}$`)),
      );
    }),
    { seed: 5, numRuns: 6 },
  );
});

test("the preview for teaching has no name, ID or date, even where the reader typed them", async () => {
  const wording = { impression: { text: "Mr SAVED (saved-1) was scanned on 4/3/26.", figures: "" } };
  const followed = withPassages({ ...prepared, followUp: PROGRESSION, decisions: { wording } });
  const veil = textVeil(followed.subject);
  const text = pdfText((await writePdf(withoutIdentities(followed), { letterhead: PLAIN, veil })).pdf);
  expect(text).toContain("Mr [hidden] ([hidden]) was scanned on [hidden].");
  expect(text).not.toMatch(/phantom|saved|MRI head|\b(19|20)\d\d\b/i);
});
