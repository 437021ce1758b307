import { buffer } from "node:stream/consumers";
import PDFDocument from "pdfkit";
import type { Letterhead } from "../../../core/letterhead.ts";
import { REGULATORY_NOTICE } from "../../../core/notice.ts";
import { identityOf, type Identity } from "../../../core/report/identity.ts";
import { keyImagesOf } from "../../../core/report/key-images.ts";
import { VERSION_LABEL } from "../../version.ts";
import { Fonts } from "./layout/fonts.ts";
import { paginate } from "./layout/paginate.ts";
import { drawAll, gap, heightOf, rule, sideBySide, type Block, type Sheet } from "./layout/sheet.ts";
import { setText } from "./layout/text.ts";
import { bodyOf } from "./parts/body.ts";
import { letterheadOf, patientOf, TITLE } from "./parts/head.ts";
import { COLOURS, STYLES } from "./parts/look.ts";
import { signatureLines, standingTag, type Seal } from "./parts/standing.ts";
import type { Prepared } from "./prepare.ts";

const MARGIN = { side: 40, top: 32, bottom: 24 };
/** The first page has the whole of an identity that is longer. */
const MOST_IDENTITY_LINES = 4;
const CORNER_WIDTH = 110;
const IMAGE_HEIGHT = { most: 190, least: 130, step: 12 };

const UNPRINTABLE =
  "The report's fonts lack some characters of this case. Each is given by its Unicode number, in square brackets.";

/** What opens every page but the first. */
function runningHead(sheet: Sheet, identity: Identity, width: number, seal?: Seal): Block[] {
  const style = { ...STYLES.cell, leading: 14 };
  const lines = setText(sheet, identity.line, style, width - CORNER_WIDTH).slice(0, MOST_IDENTITY_LINES);
  return [
    sideBySide([0, lines], [width, [standingTag(sheet, seal)]]),
    gap(5),
    rule(sheet, width, COLOURS.accent, 0.8),
    gap(9),
  ];
}

function foot(sheet: Sheet, width: number, page: number, pages: number): Block[] {
  const notice = setText(sheet, REGULATORY_NOTICE, STYLES.note, width - CORNER_WIDTH);
  const number = setText(sheet, `Page ${page} of ${pages}`, { ...STYLES.note, align: "right" }, width);
  return [gap(8), sideBySide([0, notice], [0, number])];
}

/** The key images shrink a little where that saves a page. */
function fewestPages(pagesWith: (imageHeight: number) => Block[][]): Block[][] {
  const roomy = pagesWith(IMAGE_HEIGHT.most);
  if (roomy.length === 1 || pagesWith(IMAGE_HEIGHT.least).length >= roomy.length) return roomy;
  for (let height = IMAGE_HEIGHT.most - IMAGE_HEIGHT.step; ; height -= IMAGE_HEIGHT.step) {
    const pages = pagesWith(height);
    if (pages.length < roomy.length) return pages;
  }
}

export interface Printing {
  readonly letterhead: Letterhead;
  /** Without it the report is a draft. */
  readonly seal?: Seal;
  readonly veil?: Sheet["veil"];
}

export interface Written {
  readonly pdf: Uint8Array;
  /** The characters that had to be given by their number. */
  readonly unprintable: readonly string[];
}

export async function writePdf(prepared: Prepared, { letterhead, seal, veil = String }: Printing): Promise<Written> {
  const madeAt = seal?.signedAt ?? new Date().toISOString();
  // The title holds no name, as viewers and print queues keep titles. No font is named, so that none is loaded.
  const info = { Title: TITLE, Creator: `Gliometer ${VERSION_LABEL}`, CreationDate: new Date(madeAt) };
  const doc = new PDFDocument({ size: letterhead.paper.toUpperCase(), margin: 0, font: "", lang: "en-GB", info });
  const sheet: Sheet = { doc, fonts: new Fonts(), veil };
  const width = doc.page.width - 2 * MARGIN.side;
  const identity = identityOf(prepared);
  const earlier = prepared.signatures.findLast(({ version }) => version < (seal?.version ?? Infinity));
  const images = keyImagesOf(prepared);
  const head = runningHead(sheet, identity, width, seal);
  const room = doc.page.height - MARGIN.top - MARGIN.bottom - heightOf(foot(sheet, width, 1, 1));
  const pagesWith = (height: number): Block[][] => {
    const blocks = [
      ...letterheadOf(sheet, letterhead, standingTag(sheet, seal), width),
      ...patientOf(sheet, identity, width),
      ...bodyOf(sheet, prepared, { ...images, height }, width),
      ...signatureLines(sheet, width, madeAt, seal, earlier),
    ];
    const note = sheet.fonts.missing.size > 0 ? setText(sheet, UNPRINTABLE, STYLES.note, width) : [];
    return paginate([...blocks, ...note], room, room - heightOf(head));
  };
  fewestPages(pagesWith).forEach((page, n, { length }) => {
    if (n > 0) doc.addPage();
    drawAll(n > 0 ? [...head, ...page] : page, MARGIN.side, MARGIN.top);
    drawAll(foot(sheet, width, n + 1, length), MARGIN.side, MARGIN.top + room);
  });
  doc.end();
  // A copy, as a small Buffer is a view of a pool, and all of that would be sent to another process.
  return { pdf: new Uint8Array(await buffer(doc)), unprintable: [...sheet.fonts.missing] };
}
