import type { Field } from "../../../../core/report/identity.ts";
import { gap, rule, sideBySide, withNext, type Block, type Sheet } from "../layout/sheet.ts";
import { setText, type Style } from "../layout/text.ts";

export const COLOURS = {
  ink: "#18212c",
  quiet: "#5c6877",
  line: "#d5dbe2",
  accent: "#14568c",
  wash: "#eef4f9",
  warning: "#8f4a00",
  warningWash: "#fdf3e1",
};

export const STYLES = {
  title: { size: 15, leading: 19, colour: COLOURS.accent, isBold: true },
  name: { size: 13, leading: 17, colour: COLOURS.ink, isBold: true, align: "left" },
  heading: { size: 9.5, leading: 14, colour: COLOURS.accent, isBold: true },
  lead: { size: 9.5, leading: 13.2, colour: COLOURS.ink },
  body: { size: 8.7, leading: 12.2, colour: COLOURS.ink },
  cell: { size: 8, leading: 10.5, colour: COLOURS.ink, align: "left" },
  detail: { size: 7.5, leading: 10.2, colour: COLOURS.ink, align: "left" },
  note: { size: 7, leading: 9.4, colour: COLOURS.quiet, align: "left" },
} as const satisfies Record<string, Style>;

export const SECTION_GAP = 9;

export const heading = (sheet: Sheet, title: string, width: number): Block[] =>
  withNext([...setText(sheet, title, STYLES.heading, width), rule(sheet, width, COLOURS.line), gap(3)]);

/** Nothing without content. */
export const section = (sheet: Sheet, title: string, width: number, content: readonly Block[]): Block[] =>
  content.length === 0 ? [] : [gap(SECTION_GAP), ...heading(sheet, title, width), ...content];

const INSET = 10;
const BAR = 2.2;

/** A tinted band with a bar down its left. `fill` is given the width that is left inside. */
export function band(
  { doc }: Sheet,
  width: number,
  [bar, wash]: readonly [string, string],
  fill: (width: number) => Block[],
): Block[] {
  const content = fill(width - 2 * INSET);
  if (content.length === 0) return [];
  const blocks = [gap(5, true), ...content.slice(0, -1), ...withNext(content.slice(-1)), gap(5)];
  return blocks.map((block) => ({
    ...block,
    draw: (x, y) => block.draw?.(x + INSET, y),
    backdrop(x, y) {
      // Strips that only met would show a seam on a screen.
      doc.rect(x + BAR, y, width - BAR, block.height + 0.7).fill(wash);
      doc.rect(x, y, BAR, block.height + 0.7).fill(bar);
    },
  }));
}

/** Columns that may run over a page's end: a block for each line. */
export function lineByLine(...columns: (readonly [left: number, lines: readonly Block[]])[]): Block[] {
  const length = Math.max(...columns.map(([, lines]) => lines.length));
  return Array.from({ length }, (_, n) => ({
    ...sideBySide(...columns.map(([left, lines]) => [left, lines.slice(n, n + 1)] as const)),
    staysWithNext: n < length - 1,
  }));
}

const TITLE_WIDTH = 76;

export const fieldList = (sheet: Sheet, fields: readonly Field[], width: number): Block[] =>
  fields.flatMap(([title, text]) =>
    lineByLine(
      [0, setText(sheet, title, { ...STYLES.detail, colour: COLOURS.quiet }, TITLE_WIDTH - 4)],
      [TITLE_WIDTH, setText(sheet, text, STYLES.detail, width - TITLE_WIDTH)],
    ),
  );
