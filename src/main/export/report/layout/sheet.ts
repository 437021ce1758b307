import type { Fonts } from "./fonts.ts";

/** What is drawn on. Lengths are in points, from the top left of a page. */
export interface Sheet {
  readonly doc: PDFKit.PDFDocument;
  readonly fonts: Fonts;
  /** Every text goes through this before it is set. */
  readonly veil: (text: string) => string;
}

/** A strip that no page break cuts. */
export interface Block {
  readonly height: number;
  /** A block that draws nothing is left out at the top of a page. */
  readonly draw?: (x: number, y: number) => void;
  /** Drawn before all of a page's blocks, so that it covers no letter that reaches in from the line above. */
  readonly backdrop?: (x: number, y: number) => void;
  readonly staysWithNext?: boolean;
  /** Repeated above it when it opens a page, such as a table's heads. */
  readonly reprise?: readonly Block[];
}

export const gap = (height: number, staysWithNext = false): Block => ({ height, staysWithNext });

export const heightOf = (blocks: readonly Block[]): number => blocks.reduce((sum, { height }) => sum + height, 0);

export function drawAll(blocks: readonly Block[], x: number, top: number): void {
  for (const layer of ["backdrop", "draw"] as const) {
    let y = top;
    for (const block of blocks) {
      block[layer]?.(x, y);
      y += block.height;
    }
  }
}

/** On one page, where they fit on one. */
export const together = (blocks: readonly Block[]): Block[] =>
  blocks.map((block, n) => (n < blocks.length - 1 ? { ...block, staysWithNext: true } : block));

export const withNext = (blocks: readonly Block[]): Block[] =>
  blocks.map((block) => ({ ...block, staysWithNext: true }));

/** Each column is given with its distance from the left. */
export const sideBySide = (...columns: (readonly [left: number, blocks: readonly Block[]])[]): Block => ({
  height: Math.max(...columns.map(([, blocks]) => heightOf(blocks))),
  draw: (x, y) => columns.forEach(([left, blocks]) => drawAll(blocks, x + left, y)),
});

export const rule = ({ doc }: Sheet, width: number, colour: string, height = 0.5): Block => ({
  height,
  draw: (x, y) => void doc.rect(x, y, width, height).fill(colour),
});
