import { LineBreaker } from "linebreak";
import { bidi, CLUSTERS, piecesOf, type Directed, type Piece } from "./pieces.ts";
import type { Block, Sheet } from "./sheet.ts";

export interface Style {
  readonly size: number;
  readonly colour: string;
  readonly isBold?: boolean;
  /** From one line to the next. */
  readonly leading: number;
  /** Left out, a paragraph starts on the side that its script does. */
  readonly align?: "left" | "center" | "right";
}

const SHARE_OF_SLACK = { left: 0, center: 0.5, right: 1 };
/** Of a font's size. Capitals are centred in their line. */
const CAPITAL_HEIGHT = 0.73;

/** The two characters on either side of a place where no line may end, as in "42 × 30 mm" and "T2/FLAIR". */
const WITHIN_FIGURE = /^(× |. ×|\d m[Lm]|2\/FL)/;

/** Overrides of direction go too, as one in a name could turn the figures after it round. */
const cleaned = (text: string): string =>
  text
    .normalize("NFC")
    .replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, "\n")
    .replace(/[^\P{Cc}\n]/gu, " ")
    .replace(/[\u202a-\u202e]/g, "");

const use = ({ doc }: Sheet, { font }: Piece, { size }: Style): PDFKit.PDFDocument =>
  // PDFKit takes an opened font, which its types do not say.
  doc.font(font as unknown as Buffer, size);

const widthOfPieces = (sheet: Sheet, pieces: readonly Piece[], style: Style): number =>
  pieces.reduce((sum, piece) => sum + use(sheet, piece, style).widthOfString(piece.text), 0);

/** Where each line ends. A word that is wider than a line is cut. */
function lineEnds(sheet: Sheet, paragraph: Directed, style: Style, width: number): number[] {
  const { text } = paragraph;
  const inOrder = { ...paragraph, levels: new Uint8Array(text.length) };
  const widthOf = (start: number, end: number): number =>
    widthOfPieces(sheet, piecesOf(sheet.fonts, inOrder, start, end, style.isBold), style);
  const ends: number[] = [];
  let [start, used] = [0, 0];
  const place = (part: string, mayCut: boolean): void => {
    const inked = widthOf(start, start + part.trimEnd().length);
    if (inked > width && mayCut) return part.match(CLUSTERS)?.forEach((cluster) => place(cluster, false));
    if (used > 0 && used + inked > width) {
      ends.push(start);
      used = 0;
    }
    used += widthOf(start, (start += part.length));
  };
  for (const { position } of new LineBreaker(text)) {
    const isInFigure = WITHIN_FIGURE.test(text.slice(Math.max(0, position - 2), position + 2));
    if (position === text.length || !isInFigure) place(text.slice(start, position), true);
  }
  return [...ends, text.length];
}

function lineOf(sheet: Sheet, pieces: readonly Piece[], style: Style, width: number, isRightToLeft: boolean): Block {
  const share = SHARE_OF_SLACK[style.align ?? (isRightToLeft ? "right" : "left")];
  const draw = (left: number, top: number): void => {
    let x = left + (share && share * (width - widthOfPieces(sheet, pieces, style)));
    const y = top + (style.leading + style.size * CAPITAL_HEIGHT) / 2;
    sheet.doc.fillColor(style.colour);
    for (const piece of pieces) {
      use(sheet, piece, style).text(piece.text, x, y, { lineBreak: false, baseline: "alphabetic" });
      x += sheet.doc.widthOfString(piece.text);
    }
  };
  return { height: style.leading, draw };
}

function paragraphsOf(sheet: Sheet, text: string): Directed[] {
  const printable = sheet.fonts.admit(cleaned(sheet.veil(text)));
  return printable.split("\n").map((line) => ({ text: line, ...bidi.getEmbeddingLevels(line) }));
}

/** A block for each line. All of the text is set, and none of it is read as markup. */
export const setText = (sheet: Sheet, text: string, style: Style, width: number): Block[] =>
  paragraphsOf(sheet, text).flatMap((paragraph) =>
    lineEnds(sheet, paragraph, style, width).map((end, n, ends) => {
      const start = n > 0 ? ends[n - 1] : 0;
      const inkedEnd = start + paragraph.text.slice(start, end).trimEnd().length;
      const pieces = piecesOf(sheet.fonts, paragraph, start, inkedEnd, style.isBold);
      const line = lineOf(sheet, pieces, style, width, paragraph.paragraphs.at(0)?.level === 1);
      // No page has a paragraph's first or last line alone.
      return { ...line, staysWithNext: ends.length > 1 && (n === 0 || n === ends.length - 2) };
    }),
  );

/** Of its longest line, were none wrapped. A little is added, so that rounding cannot wrap a text that was measured. */
export const widthOfText = (sheet: Sheet, text: string, style: Style): number =>
  Math.max(
    ...paragraphsOf(sheet, text).map((paragraph) =>
      widthOfPieces(sheet, piecesOf(sheet.fonts, paragraph, 0, paragraph.text.length, style.isBold), style),
    ),
  ) + 0.5;

/** One short line, whose middle is at `y` and which starts, is centred or ends at `x`. */
export function label(sheet: Sheet, text: string, style: Style, x: number, y: number): void {
  const width = widthOfText(sheet, text, style);
  const [line] = setText(sheet, text, { align: "left", ...style }, width);
  line.draw?.(x - width * SHARE_OF_SLACK[style.align ?? "left"], y - style.leading / 2);
}
