import { create, type Font } from "fontkit";
import { readFileSync } from "node:fs";
import { basename, extname } from "node:path";
import { programPath } from "../../../paths.ts";
import { FONT_FILES } from "../font-files.ts";

type FontName = keyof typeof FONT_FILES;

/** Inter has Latin, Greek and Cyrillic. With these after it, every character set of DICOM is covered. */
const FALLBACKS: readonly FontName[] = ["arabic", "hebrew", "thai", "han", "japanese", "hangul"];

/** Many Han characters have another shape in Japan. Kana are the only sign that it is wanted. */
const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/u;

const fontPath = (file: string): string =>
  programPath(extname(import.meta.url) === ".ts" ? `node_modules/${file}` : `out/fonts/${basename(file)}`);

function openFont(name: FontName): Font {
  const font = create(readFileSync(fontPath(FONT_FILES[name]))) as Font;
  if (FALLBACKS.includes(name)) return font;
  // Inter would turn "->" into an arrow, and the x of "12x34" into a multiplication sign. PDFKit can pass such a
  // setting on, but then keeps no word's layout for the next time.
  const layout = font.layout.bind(font);
  return Object.assign(font, { layout: (text: string) => layout(text, { calt: false }) });
}

/** The fonts of one document. Each is read when a character first needs it. */
export class Fonts {
  readonly #opened = new Map<FontName, Font>();
  #fallbacks = FALLBACKS;
  /** The characters that were asked for and that no font has. */
  readonly missing = new Set<string>();

  /** The first font that has all the characters. */
  find(characters: string, isBold = false): Font | undefined {
    const codes = Array.from(characters, (character) => character.codePointAt(0) ?? 0);
    for (const name of [isBold ? "bold" : "regular", ...this.#fallbacks] as const) {
      const font = this.#opened.get(name) ?? openFont(name);
      this.#opened.set(name, font);
      if (codes.every((code) => font.hasGlyphForCodePoint(code))) return font;
    }
    return undefined;
  }

  /** Call first for each text. A character that would be an empty box gives way to its Unicode number. */
  admit(text: string): string {
    if (KANA.test(text)) this.#fallbacks = ["japanese", ...FALLBACKS];
    return text.replace(/[^\n -~\p{DI}]/gu, (character) => {
      if (this.find(character)) return character;
      this.missing.add(character);
      return `[U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}]`;
    });
  }
}
