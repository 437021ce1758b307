import type { Outcome } from "../../core/ipc/contract.ts";
import { bridge } from "../bridge/bridge.ts";
import { drawPages, type DrawnPage } from "./pages.ts";
import "./print.css";

/** About 300 to the inch. */
const PIXELS_ACROSS = 2500;
const LETTER_WIDTH = 612;

/** Chromium hands a JPEG to the printer as it is. Anything else it encodes while the page stands still. */
async function pictureOf({ canvas }: DrawnPage): Promise<HTMLImageElement> {
  const jpeg = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, "image/jpeg", 1));
  if (!jpeg) throw new Error("A page could not be made ready for the printer.");
  const picture = Object.assign(new Image(), { src: URL.createObjectURL(jpeg) });
  await picture.decode();
  return picture;
}

/** For as long as the system's dialog is open, the page holds the PDF's sheets, which are all that a printer sees. */
export async function printPdf(pdf: Uint8Array): Promise<Outcome<void>> {
  const pages = await drawPages(pdf, PIXELS_ACROSS);
  // A signed version keeps its paper, whatever the settings say now.
  const paper = Math.round(pages[0].width) === LETTER_WIDTH ? "Letter" : "A4";
  const sheets = Object.assign(document.createElement("div"), { className: "sheets" });
  const pictures = await Promise.all(pages.map(pictureOf));
  sheets.append(...pictures);
  document.body.append(sheets);
  return bridge.request("printReport", { paper }).finally(() => {
    sheets.remove();
    for (const { src } of pictures) URL.revokeObjectURL(src);
  });
}
