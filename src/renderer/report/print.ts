import type { Outcome } from "../../core/ipc/contract.ts";
import { bridge } from "../bridge/bridge.ts";
import { drawPages } from "./pages.ts";
import "./print.css";

/** About 300 to the inch. */
const PIXELS_ACROSS = 2500;
const LETTER_WIDTH = 612;

/** For as long as the system's dialog is open, the page holds the PDF's sheets, which are all that a printer sees. */
export async function printPdf(pdf: Uint8Array): Promise<Outcome<void>> {
  const pages = await drawPages(pdf, PIXELS_ACROSS);
  // A signed version keeps its paper, whatever the settings say now.
  const paper = Math.round(pages[0].width) === LETTER_WIDTH ? "Letter" : "A4";
  const sheets = Object.assign(document.createElement("div"), { className: "sheets" });
  sheets.append(...pages.map(({ canvas }) => canvas));
  document.body.append(sheets);
  return bridge.request("printReport", { paper }).finally(() => sheets.remove());
}
