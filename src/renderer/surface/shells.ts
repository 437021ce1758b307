import { occupiedBox, type Mask, type Volume } from "../../core/image/volume.ts";
import { LABEL } from "../../core/labels.ts";
import type { Eye } from "./orbit.ts";
import { shadeSurface, type Coat } from "./shade-surface.ts";
import { surfaceOf, type Surface } from "./surface.ts";

export interface Shell extends Coat {
  readonly surface: Surface;
  /** Drawn under the rest, so that it does not dull their colours. */
  readonly isBackdrop?: boolean;
}

const PIXELS_PER_MM = 2;

/** Each label in its own colour. The oedema, which surrounds the rest, is see-through. */
export function tumourShells(labels: Volume<Uint8Array>, colours: ReadonlyMap<number, string>): Shell[] {
  const box = occupiedBox(labels);
  return [...colours].flatMap(([label, colour]) => {
    if (!box || !labels.data.includes(label)) return [];
    return { colour, opacity: label === LABEL.oedema ? 0.25 : 1, surface: surfaceOf(labels, box, label) };
  });
}

export function brainShell(brain: Mask): Shell[] {
  const box = occupiedBox(brain);
  return box ? [{ colour: "#b8c6d8", opacity: 0.24, isBackdrop: true, surface: surfaceOf(brain, box, 1, 2) }] : [];
}

/** Fills a square canvas that shows `sideMm` of the patient. Solid shells hide one another, and what lies behind. */
export function drawShells(canvas: HTMLCanvasElement, shells: readonly Shell[], eye: Eye, sideMm: number): void {
  const side = (canvas.width = canvas.height = Math.round(sideMm * PIXELS_PER_MM));
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const sheet = new OffscreenCanvas(side, side);

  function lay(together: readonly Shell[], depthsMm: Float32Array): void {
    if (together.length === 0) return;
    const image = new ImageData(side, side);
    for (const shell of together)
      shadeSurface(shell.surface, shell, eye, { image, depthsMm, pixelsPerMm: PIXELS_PER_MM });
    sheet.getContext("2d")?.putImageData(image, 0, 0);
    context.filter = `blur(${0.4 * together[0].surface.stepMm * PIXELS_PER_MM}px)`;
    context.globalCompositeOperation = together[0].isBackdrop ? "destination-over" : "source-over";
    context.drawImage(sheet, 0, 0);
  }

  const solidDepthsMm = new Float32Array(side * side).fill(Infinity);
  lay(
    shells.filter(({ opacity }) => opacity === 1),
    solidDepthsMm,
  );
  for (const shell of shells) if (shell.opacity < 1) lay([shell], solidDepthsMm.slice());
}
