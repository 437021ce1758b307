import { Enums, type StackViewport } from "@cornerstonejs/core";
import type { PatientPoint } from "../../core/geometry/affine.ts";
import { spacingMm } from "../../core/geometry/grid.ts";
import { cross, type Vec3 } from "../../core/geometry/vector.ts";
import type { Volume } from "../../core/image/volume.ts";
import { fitCanvas } from "../imaging/fit-canvas.ts";
import type { ScreenPoint } from "../imaging/markings.ts";
import { toLevel, type GreyWindow } from "../../core/imaging/picture.ts";
import { renderingEngine } from "./rendering-engine.ts";
import { sliceImage, toPoint3 } from "./slice-image.ts";

export interface Scene {
  readonly slice: Volume<Uint16Array>;
  readonly greyWindow: GreyWindow;
  readonly centre: PatientPoint;
  readonly pixelsPerMm: number;
}

/** Ids are used again, as Cornerstone keeps a little metadata for each. */
function freeId(): string {
  let count = 0;
  while (renderingEngine.getViewports().some(({ id }) => id === `view${count}`)) count++;
  return `view${count}`;
}

/** One Cornerstone viewport, in the project's own types. Screen points are CSS pixels from its top left. */
export class SliceViewport {
  readonly #viewport: StackViewport;
  #slice: Scene["slice"] | undefined;

  constructor(element: HTMLDivElement, onRendered: () => void) {
    const viewportId = freeId();
    renderingEngine.enableElement({ viewportId, element, type: Enums.ViewportType.STACK });
    this.#viewport = renderingEngine.getViewport<StackViewport>(viewportId);
    element.addEventListener(Enums.Events.IMAGE_RENDERED, () => this.#slice && onRendered());
  }

  show({ slice, greyWindow, centre, pixelsPerMm }: Scene): void {
    const viewport = this.#viewport;
    // The CPU renderer would size it in CSS pixels, which blurs a dense screen.
    fitCanvas(viewport.canvas);
    if (slice !== this.#slice) {
      // The viewport keeps the last image's outline unless it is reset.
      if (String(slice.grid.size) !== String(this.#slice?.grid.size)) viewport.updateRenderingPipeline();
      viewport.renderImageObject(sliceImage(viewport.id, slice));
      this.#slice = slice;
    }
    viewport.setProperties({ voiRange: { lower: toLevel(greyWindow.lower), upper: toLevel(greyWindow.upper) } });
    viewport.setCamera({ scale: pixelsPerMm * devicePixelRatio * spacingMm(slice.grid)[0] });
    viewport.setCamera({ focalPoint: toPoint3(centre) });
    viewport.render();
  }

  toCanvas = (point: PatientPoint): ScreenPoint => this.#viewport.worldToCanvas(toPoint3(point));

  toPatient = (point: ScreenPoint): PatientPoint => this.#viewport.canvasToWorld([...point]);

  /** Where the screen's right and top point in the patient, by the camera. */
  screenDirections(): { right: Vec3; up: Vec3 } {
    const { viewUp, viewPlaneNormal } = this.#viewport.getCamera() as Record<"viewUp" | "viewPlaneNormal", Vec3>;
    return { right: cross(viewUp, viewPlaneNormal), up: viewUp };
  }

  destroy(): void {
    this.#slice = undefined;
    renderingEngine.disableElement(this.#viewport.id);
  }
}
