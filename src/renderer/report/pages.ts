import type { getDocument as GetDocument, PDFPageProxy, PDFWorker } from "pdfjs-dist";
import PdfThread from "pdfjs-dist/legacy/build/pdf.worker.mjs?worker";

/** A page of a PDF as pixels, with its size in points. */
export interface DrawnPage {
  readonly canvas: HTMLCanvasElement;
  readonly width: number;
  readonly height: number;
}

let worker: PDFWorker | undefined;

/** Loads pdf.js and starts its thread. The "legacy" build is the one that runs on all but the newest Chromium. */
export async function loadPdfReader(): Promise<{ getDocument: typeof GetDocument; worker: PDFWorker }> {
  const { getDocument, PDFWorker } = await import("pdfjs-dist/legacy/build/pdf.mjs");
  worker ??= PDFWorker.create({ port: new PdfThread() });
  return { getDocument, worker };
}

async function drawPage(page: PDFPageProxy, pixelsAcross: number): Promise<DrawnPage> {
  const { width, height } = page.getViewport({ scale: 1 });
  const viewport = page.getViewport({ scale: pixelsAcross / width });
  const canvas = Object.assign(document.createElement("canvas"), {
    width: pixelsAcross,
    height: Math.round(viewport.height),
  });
  await page.render({ canvas, viewport }).promise;
  return { canvas, width, height };
}

/** The one way in which the page sees a PDF, for the screen and for the printer. It never leaves the memory. */
export async function drawPages(pdf: Uint8Array, pixelsAcross: number): Promise<DrawnPage[]> {
  const { getDocument, worker } = await loadPdfReader();
  // pdf.js takes the bytes away. Its other resources are only for PDFs that lack their fonts.
  const loading = getDocument({ data: pdf.slice(), worker, useWasm: false, useSystemFonts: false });
  try {
    const opened = await loading.promise;
    const pages: DrawnPage[] = [];
    for (let n = 1; n <= opened.numPages; n++) pages.push(await drawPage(await opened.getPage(n), pixelsAcross));
    return pages;
  } finally {
    await loading.destroy();
  }
}
