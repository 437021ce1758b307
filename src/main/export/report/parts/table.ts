import type { Table } from "../../../../core/report/tables.ts";
import { gap, rule, withNext, type Block, type Sheet } from "../layout/sheet.ts";
import { setText, widthOfText, type Style } from "../layout/text.ts";
import { COLOURS, lineByLine, STYLES } from "./look.ts";

const COLUMN_GAP = { least: 7, most: 22 };
const LEAST_WORDS_WIDTH = 56;

const HEAD: Style = { ...STYLES.note, leading: 8.6 };

/** The one column of words gets what the others leave. Where that is too little, all shrink alike. */
function columnWidths(sheet: Sheet, { columns, rows }: Table, width: number, style: Style) {
  const wanted = columns.map(({ title }, n) =>
    Math.max(
      widthOfText(sheet, title, HEAD),
      ...rows.map(({ cells, isStrong }) => widthOfText(sheet, cells[n], { ...style, isBold: isStrong })),
    ),
  );
  const words = columns.findIndex(({ holds }) => holds === "words");
  const fixed = wanted.reduce((sum, one) => sum + one, -wanted[words]);
  const gaps = columns.length - 1;
  const between = Math.max(COLUMN_GAP.least, Math.min(COLUMN_GAP.most, (width - fixed - wanted[words]) / gaps));
  const left = Math.max(Math.min(LEAST_WORDS_WIDTH, wanted[words]), width - fixed - gaps * between);
  const shrink = Math.min(1, (width - left - gaps * between) / fixed + 1e-9);
  return { between, widths: wanted.map((one, n) => (n === words ? left : one * shrink)) };
}

/** Its heads are repeated on each page that it reaches. */
export function tableOf(sheet: Sheet, table: Table, width: number, style: Style = STYLES.cell, padding = 2): Block[] {
  const { between, widths } = columnWidths(sheet, table, width, style);
  const cellsOf = (cells: readonly string[], cellStyle: Style) =>
    table.columns.map(({ holds }, n) => {
      const left = widths.slice(0, n).reduce((sum, one) => sum + one + between, 0);
      const align = holds === "figures" ? "right" : "left";
      return [left, setText(sheet, cells[n], { ...cellStyle, align }, widths[n])] as const;
    });
  const titles = table.columns.map(({ title }) => title);
  const depth = Math.max(...titles.map((title) => title.split("\n").length));
  const lowered = titles.map((title) => "\n".repeat(depth - title.split("\n").length) + title);
  const head = titles.some(Boolean)
    ? withNext([...lineByLine(...cellsOf(lowered, HEAD)), gap(2), rule(sheet, width, COLOURS.quiet, 0.4)])
    : [];
  const rows = table.rows.flatMap(({ cells, isStrong }) => [
    ...withNext([gap(padding), ...lineByLine(...cellsOf(cells, { ...style, isBold: isStrong })), gap(padding)]),
    rule(sheet, width, COLOURS.line),
  ]);
  return [...head, ...rows.map((block) => ({ ...block, reprise: [...head, gap(padding)] }))];
}
