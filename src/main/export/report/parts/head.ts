import { decode } from "fast-png";
import type { Letterhead } from "../../../../core/letterhead.ts";
import { Refusal } from "../../../../core/refusal.ts";
import type { Field, Identity } from "../../../../core/report/identity.ts";
import { dotted } from "../../../../core/text.ts";
import { gap, heightOf, rule, sideBySide, type Block, type Sheet } from "../layout/sheet.ts";
import { setText, widthOfText } from "../layout/text.ts";
import { COLOURS, lineByLine, STYLES } from "./look.ts";

export const TITLE = "Brain tumour volumetry";

const LOGO = { width: 110, height: 38 };
const TITLE_WIDTH = 190;
/** More are run together. */
const MOST_ADDRESS_LINES = 5;
const FIELD_GAP = 20;

function logoOf({ doc }: Sheet, png: Uint8Array): Block & { width: number } {
  const file = Buffer.from(png);
  let pixels: { width: number; height: number };
  try {
    // Decoded here, as PDFKit meets a damaged file only when it writes the pixels.
    pixels = decode(file);
  } catch (cause) {
    throw new Refusal("The logo is damaged. Choose it again in the settings, or remove it there.", { cause });
  }
  const width = Math.min(LOGO.width, (LOGO.height * pixels.width) / pixels.height);
  return {
    width,
    height: (width * pixels.height) / pixels.width,
    draw: (x, y) => void doc.image(file, x, y, { width }),
  };
}

/** The institution on the left, and on the right the title over `standing`. */
export function letterheadOf(sheet: Sheet, { institution, logo }: Letterhead, standing: Block, width: number): Block[] {
  const picture = logo && logoOf(sheet, logo);
  const left = picture ? picture.width + 10 : 0;
  const room = width - left - TITLE_WIDTH - 10;
  const [first = "", ...lines] = institution.split("\n").filter((line) => line.trim());
  const address = lines.length > MOST_ADDRESS_LINES ? [dotted(...lines)] : lines;
  const sender = [
    ...setText(sheet, first, { ...STYLES.name, size: 11, leading: 14.5 }, room),
    ...address.flatMap((line) => setText(sheet, line, { ...STYLES.detail, colour: COLOURS.quiet }, room)),
  ];
  const hasSender = Boolean(first || picture);
  const title = setText(sheet, TITLE, { ...STYLES.title, align: hasSender ? "right" : "left" }, TITLE_WIDTH);
  const columns: [number, Block[]][] = hasSender
    ? [
        [0, picture ? [picture] : []],
        [left, sender],
        [width - TITLE_WIDTH, title],
      ]
    : [[0, title]];
  columns.push([width, [gap(hasSender ? heightOf(title) + 2 : 2), standing]]);
  return [sideBySide(...columns), gap(7), rule(sheet, width, COLOURS.accent, 1.2)];
}

/** As many fields to a row as fit, each under its title. */
function fieldRows(sheet: Sheet, fields: readonly Field[], width: number): Block[] {
  const style = { ...STYLES.body, leading: 11.5, align: "left" } as const;
  const rows: [number, Block[]][][] = [];
  let x = Infinity;
  for (const [title, text] of fields) {
    const own = Math.min(width, Math.max(widthOfText(sheet, title, STYLES.note), widthOfText(sheet, text, style)));
    if (x + own > width) rows.push([]);
    if (x + own > width) x = 0;
    rows[rows.length - 1].push([x, [...setText(sheet, title, STYLES.note, own), ...setText(sheet, text, style, own)]]);
    x += own + FIELD_GAP;
  }
  return rows.flatMap((row) => [gap(3), ...lineByLine(...row)]);
}

export const patientOf = (sheet: Sheet, { name, fields }: Identity, width: number): Block[] => [
  gap(8),
  ...setText(sheet, name, STYLES.name, width),
  ...fieldRows(sheet, fields, width),
];
