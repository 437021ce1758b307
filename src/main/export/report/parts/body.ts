import { NOTHING_FOUND } from "../../../../core/notice.ts";
import type { KeyImages } from "../../../../core/report/key-images.ts";
import { cautionsOf, provenanceOf } from "../../../../core/report/provenance.ts";
import { lesionFootnote, lesionTable, volumeTable } from "../../../../core/report/tables.ts";
import { PASSAGE_TITLES, passagesOf, stalePassages, type Passage } from "../../../../core/report/wording.ts";
import { VERSION_LABEL } from "../../../version.ts";
import { gap, heightOf, sideBySide, together, withNext, type Block, type Sheet } from "../layout/sheet.ts";
import { setText, type Style } from "../layout/text.ts";
import type { Prepared } from "../prepare.ts";
import { followUpBlocks } from "./follow-up.ts";
import { imageRow, legend } from "./images.ts";
import { band, COLOURS, fieldList, heading, section, SECTION_GAP, STYLES } from "./look.ts";
import { tableOf } from "./table.ts";

const SMALL_IMAGE_HEIGHT = 106;
/** An empty line adds one more. */
const PARAGRAPH_GAP = 1.8;
const VOLUMES_WIDTH = 178;

const STALE = "Check this text: the measurements have changed since it was written. The tables are current.";

function passageOf(sheet: Sheet, prepared: Prepared, passage: Passage, style: Style, width: number): Block[] {
  const wording = prepared.decisions.wording ?? {};
  const text = passagesOf(wording, prepared.drafted)[passage].trim();
  const isStale = stalePassages(wording, prepared.figures).includes(passage);
  const warning = isStale
    ? setText(sheet, STALE, { ...STYLES.body, colour: COLOURS.warning, isBold: true }, width)
    : [];
  const paragraphs = text
    .split("\n")
    .flatMap((line, n) => [gap(n > 0 ? PARAGRAPH_GAP : 0), ...(line.trim() ? setText(sheet, line, style, width) : [])]);
  return text ? [...withNext(warning), ...paragraphs] : [];
}

function summaryOf(sheet: Sheet, prepared: Prepared, width: number): Block[] {
  const impression = band(sheet, width, [COLOURS.accent, COLOURS.wash], (inner) => {
    const text = passageOf(sheet, prepared, "impression", STYLES.lead, inner);
    return text.length > 0 ? [...setText(sheet, PASSAGE_TITLES.impression, STYLES.heading, inner), ...text] : [];
  });
  const cautions = band(sheet, width, ["#d98a12", COLOURS.warningWash], (inner) =>
    cautionsOf(prepared).flatMap((text) => setText(sheet, text, { ...STYLES.cell, colour: COLOURS.warning }, inner)),
  );
  return [gap(SECTION_GAP - 4), ...[impression, cautions].flatMap((one) => (one.length > 0 ? [gap(4), ...one] : []))];
}

/** `height` is that of the large images. */
type SizedImages = KeyImages & { readonly height: number };

function imagesAndVolumes(
  sheet: Sheet,
  prepared: Prepared,
  { large, small, height }: SizedImages,
  width: number,
): Block[] {
  const volumes = [
    gap(4),
    ...heading(sheet, "Volumes", VOLUMES_WIDTH).slice(0, -1),
    ...tableOf(sheet, volumeTable(prepared.measures), VOLUMES_WIDTH, STYLES.body, 2.2),
  ];
  const left = VOLUMES_WIDTH + 14;
  const row = imageRow(sheet, small, width - left, Math.max(SMALL_IMAGE_HEIGHT, heightOf(volumes)), true);
  return together([
    gap(SECTION_GAP),
    imageRow(sheet, large, width, height),
    gap(2),
    sideBySide([0, volumes], [left, [row]]),
    legend(sheet, [...large, ...small], width),
  ]);
}

function lesionsOf(sheet: Sheet, { measures, decisions, drafted }: Prepared, width: number): Block[] {
  if (measures.lesions.length === 0) {
    const isSaid = passagesOf(decisions.wording ?? {}, drafted).findings.includes(NOTHING_FOUND);
    return isSaid ? [] : setText(sheet, NOTHING_FOUND, STYLES.body, width);
  }
  const table = tableOf(sheet, lesionTable(measures), width);
  const footnote = setText(sheet, lesionFootnote(measures), STYLES.note, width);
  return [...table.slice(0, -1), ...together([...table.slice(-1), gap(3), ...footnote])];
}

/** All between the patient and the signature. */
export function bodyOf(sheet: Sheet, prepared: Prepared, images: SizedImages, width: number): Block[] {
  const { followUp } = prepared;
  const findings = passageOf(sheet, prepared, "findings", STYLES.body, width);
  const method = fieldList(sheet, provenanceOf(prepared, `Gliometer ${VERSION_LABEL}`), width);
  return [
    ...summaryOf(sheet, prepared, width),
    ...imagesAndVolumes(sheet, prepared, images, width),
    ...section(sheet, "Lesions", width, lesionsOf(sheet, prepared, width)),
    ...section(sheet, PASSAGE_TITLES.findings, width, findings),
    ...section(sheet, "Change and trend", width, followUp ? followUpBlocks(sheet, followUp, width) : []),
    ...section(sheet, "Series and method", width, withNext(method)),
  ];
}
