import type { PatientPoint } from "../../core/geometry/affine.ts";
import type { Plane } from "../../core/geometry/grid.ts";
import { add, AXES, clamp, mainAxis, perAxis, scale, subtract, type Vec3 } from "../../core/geometry/vector.ts";
import { FIRST_WINDOW, type GreyWindow, type Picture } from "../../core/imaging/picture.ts";
import { planeNormal, SCREEN_AXES, type Bounds } from "../../core/imaging/planes.ts";
import type { Orbit } from "../surface/orbit.ts";

const middle = ({ min, max }: Bounds): PatientPoint => scale(add(min, max), 0.5);

/** The midline shows little but the falx. The lateral ventricle, beside and above it, shows a registration well. */
const TO_VENTRICLE_MM: Vec3 = [10, 0, 10];

const FIRST_ORBIT: Orbit = { aroundDegrees: -20, aboveDegrees: 20 };

const windowName = ({ role, minus }: Picture): string => (minus ? "subtraction" : role);

export interface Stage {
  /** What fills a view before the reader zooms. */
  readonly frame: Bounds;
  /** How far the crosshair can go. */
  readonly reach: Bounds;
  /** A voxel centre of the case's grid. The crosshair keeps to that lattice, so image and labels share a slice. */
  readonly anchor: PatientPoint;
}

/** Where the reader is looking. All of a case's views share it, which is what links them. */
export class Navigation {
  #stage = $state.raw<Stage>({
    frame: { min: [-1, -1, -1], max: [1, 1, 1] },
    reach: { min: [-1, -1, -1], max: [1, 1, 1] },
    anchor: [0, 0, 0],
  });
  #windows = $state.raw<Partial<Record<string, GreyWindow>>>({});
  cursor = $state.raw<PatientPoint>([0, 0, 0]);
  centre = $state.raw<PatientPoint>([0, 0, 0]);
  zoom = $state(1);
  /** The view that the keys act on. */
  activePlane = $state<Plane>("axial");
  /** Which view fills the layout: the active plane's, or the 3-D one. */
  enlarged = $state<"slice" | "surface">();
  orbit = $state.raw(FIRST_ORBIT);
  showsSubtraction = $state(false);
  /** Whether the reader has moved the crosshair since the last jump. */
  hasWandered = false;

  setStage(stage: Stage): void {
    this.#stage = stage;
    const isLost = AXES.some((i) => this.cursor[i] < stage.reach.min[i] || this.cursor[i] > stage.reach.max[i]);
    if (isLost) [this.zoom, this.hasWandered] = [1, false];
    if (this.zoom === 1) this.centre = middle(stage.frame);
    this.cursor = this.#onLattice(this.hasWandered ? this.cursor : add(middle(stage.frame), TO_VENTRICLE_MM));
  }

  moveTo(point: PatientPoint): void {
    this.cursor = this.#onLattice(point);
    this.hasWandered = true;
  }

  jumpTo(point: PatientPoint): void {
    this.cursor = this.#onLattice(point);
    this.hasWandered = false;
    if (this.zoom > 1) this.centre = this.cursor;
  }

  scroll(plane: Plane, slices: number): void {
    this.moveTo(add(this.cursor, scale(planeNormal(plane), slices)));
  }

  pan(shiftMm: Vec3): void {
    this.centre = subtract(this.centre, shiftMm);
  }

  /** The crosshair stays where it is on the screen. */
  zoomBy(factor: number): void {
    const zoom = clamp(this.zoom * factor, 0.5, 16);
    this.centre = add(this.cursor, scale(subtract(this.centre, this.cursor), this.zoom / zoom));
    this.zoom = zoom;
  }

  pixelsPerMm(plane: Plane, width: number, height: number): number {
    const sizeMm = subtract(this.#stage.frame.max, this.#stage.frame.min);
    const { right, down } = SCREEN_AXES[plane];
    return this.zoom * Math.min(width / sizeMm[mainAxis(right)], height / sizeMm[mainAxis(down)]);
  }

  greyWindow(picture: Picture): GreyWindow {
    return this.#windows[windowName(picture)] ?? FIRST_WINDOW;
  }

  changeWindow(picture: Picture, widen: number, raise: number): void {
    const { lower, upper } = this.greyWindow(picture);
    const width = clamp(upper - lower + widen, 0.02, 6);
    const level = clamp((upper + lower) / 2 + raise, width / 2 - 1, 7 - width / 2);
    this.#windows = { ...this.#windows, [windowName(picture)]: { lower: level - width / 2, upper: level + width / 2 } };
  }

  toggleEnlarged(view: "slice" | "surface"): void {
    this.enlarged = this.enlarged === view ? undefined : view;
  }

  turn(aroundDegrees: number, aboveDegrees: number): void {
    this.orbit = {
      aroundDegrees: this.orbit.aroundDegrees + aroundDegrees,
      aboveDegrees: clamp(this.orbit.aboveDegrees + aboveDegrees, -90, 90),
    };
  }

  reset(): void {
    this.orbit = FIRST_ORBIT;
    this.zoom = 1;
    this.centre = middle(this.#stage.frame);
    this.#windows = {};
  }

  #onLattice(point: PatientPoint): PatientPoint {
    const { anchor, reach } = this.#stage;
    return perAxis((i) => anchor[i] + Math.round(clamp(point[i], reach.min[i], reach.max[i]) - anchor[i]));
  }
}
