import { execFileSync } from "node:child_process";

// Poppler reads the PDFs, so that no test relies on the library that wrote them.

const poppler = (tool: string, options: string[], pdf: Uint8Array) =>
  execFileSync(tool, options, { input: pdf, maxBuffer: 1 << 28 });

/** The text of each page, row by row, with all white space as single spaces. */
export const pageTexts = (pdf: Uint8Array) =>
  poppler("pdftotext", ["-layout", "-", "-"], pdf)
    .toString()
    .split("\f")
    .slice(0, -1)
    .map((page) =>
      page
        .replace(/[\u202a-\u202e]/g, "")
        .replace(/\s+/g, " ")
        .trim(),
    );

export const pdfText = (pdf: Uint8Array) => pageTexts(pdf).join(" ");

export const pdfInfo = (pdf: Uint8Array) => poppler("pdfinfo", ["-"], pdf).toString();

export const pdfFonts = (pdf: Uint8Array) => poppler("pdffonts", ["-"], pdf).toString().trim().split("\n").slice(2);

/** Each word with its box, in points from the top left of its page. */
export const pdfWords = (pdf: Uint8Array) =>
  poppler("pdftotext", ["-bbox", "-", "-"], pdf)
    .toString()
    .split("<page ")
    .slice(1)
    .flatMap((text, page) =>
      [...text.matchAll(/xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</g)].map((match) => {
        const [left, top, right, bottom] = match.slice(1, 5).map(Number);
        return { page, text: match[5], left, top, right, bottom };
      }),
    );

/** The first page as pixels. `where` gives the places, in points, of those whose colour passes the test. */
export function rasterOf(pdf: Uint8Array, pixelsPerPoint = 3) {
  const file = poppler("pdftoppm", ["-r", String(72 * pixelsPerPoint), "-l", "1", "-"], pdf);
  const [header, width, height] = /^P6\s(\d+) (\d+)\s255\s/.exec(file.toString("latin1", 0, 30))!;
  const rgb = file.subarray(header.length);
  const where = (passes: (red: number, green: number, blue: number) => boolean) => {
    const places: { x: number; y: number }[] = [];
    for (let i = 0; i < Number(width) * Number(height); i++) {
      if (!passes(rgb[3 * i], rgb[3 * i + 1], rgb[3 * i + 2])) continue;
      places.push({ x: (i % Number(width)) / pixelsPerPoint, y: Math.floor(i / Number(width)) / pixelsPerPoint });
    }
    return places;
  };
  return { width: Number(width), height: Number(height), rgb, where };
}

export const pdfImages = (pdf: Uint8Array) =>
  poppler("pdfimages", ["-list", "-"], pdf).toString().trim().split("\n").slice(2);
