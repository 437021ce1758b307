import bidiFactory, { type EmbeddingLevels } from "bidi-js";
import type { Font } from "fontkit";
import type { Fonts } from "./fonts.ts";

export const bidi = bidiFactory();

/** Characters that one font draws in one direction. */
export interface Piece {
  readonly text: string;
  readonly font: Font;
}

/** A paragraph, with the direction of each of its characters. */
export interface Directed extends EmbeddingLevels {
  readonly text: string;
}

/** A character with its accents. */
export const CLUSTERS = /\P{M}\p{M}*|\p{M}+/gu;

/** It parts two Persian letters, so it ends a piece although it is not drawn. */
const NON_JOINER = "\u200c";

/** fontkit turns a run round by its script, so only those characters may share a run for which that is right. */
const mayJoin = (cluster: string, level: number): boolean =>
  level % 2 === 1 ? /^\p{L}/u.test(cluster) : !/^[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(cluster);

/** The pieces of a part of a paragraph, from left to right. */
export function piecesOf(fonts: Fonts, paragraph: Directed, start: number, end: number, isBold?: boolean): Piece[] {
  const pieces: { text: string; font: Font; index: number; level: number; isOpen: boolean }[] = [];
  for (const { 0: cluster, index: offset } of paragraph.text.slice(start, end).matchAll(CLUSTERS)) {
    const index = start + offset;
    const level = paragraph.levels[index];
    const drawn = cluster.replace(/\p{DI}/gu, "");
    const last = pieces.at(-1);
    if (last && cluster === NON_JOINER) last.isOpen = false;
    const shown = (level % 2 === 1 && drawn && bidi.getMirroredCharacter(drawn)) || drawn;
    // An accent that its letter's font lacks is drawn from a font that has it.
    for (const text of fonts.find(shown, isBold) ? [shown] : shown) {
      const font = text && fonts.find(text, isBold);
      if (!font) continue;
      const [before, isOpen] = [pieces.at(-1), mayJoin(text, level)];
      if (isOpen && before?.isOpen && before.font === font && before.level === level) before.text += text;
      else pieces.push({ text, font, index, level, isOpen });
    }
  }
  if (pieces.every(({ level }) => level === 0)) return pieces;
  const order = bidi.getReorderedIndices(paragraph.text, paragraph, start, end - 1).slice(start, end);
  return pieces.sort((a, b) => order.indexOf(a.index) - order.indexOf(b.index));
}
