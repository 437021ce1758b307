import type { PatientPoint } from "../../core/geometry/affine.ts";
import type { Plane } from "../../core/geometry/grid.ts";
import { add, mainAxis, perAxis, scale, subtract, type Vec3 } from "../../core/geometry/vector.ts";
import type { ByRole, Role } from "../../core/roles.ts";
import { FIRST_WINDOW, type GreyWindow } from "../imaging/picture.ts";
import { planeNormal, SCREEN_AXES, type Bounds } from "../imaging/planes.ts";

const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));
const middle = ({ min, max }: Bounds): PatientPoint => scale(add(min, max), 0.5);

/** The midline shows little but the falx. The lateral ventricle, beside and above it, shows a registration well. */
const TO_VENTRICLE_MM: Vec3 = [10, 0, 10];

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
  #windows = $state.raw<ByRole<GreyWindow>>({});
  cursor = $state.raw<PatientPoint>([0, 0, 0]);
  centre = $state.raw<PatientPoint>([0, 0, 0]);
  zoom = $state(1);
  /** The view that the keys act on. */
  activePlane = $state<Plane>("axial");
  enlarged = $state<Plane>();
  /** Whether the reader has moved the crosshair since the last jump. */
  hasWandered = false;

  setStage(stage: Stage): void {
    this.#stage = stage;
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

  greyWindow(role: Role): GreyWindow {
    return this.#windows[role] ?? FIRST_WINDOW;
  }

  changeWindow(role: Role, widen: number, raise: number): void {
    const { lower, upper } = this.greyWindow(role);
    const width = clamp(upper - lower + widen, 0.02, 6);
    const level = clamp((upper + lower) / 2 + raise, width / 2 - 1, 7 - width / 2);
    this.#windows = { ...this.#windows, [role]: { lower: level - width / 2, upper: level + width / 2 } };
  }

  reset(): void {
    this.zoom = 1;
    this.centre = middle(this.#stage.frame);
    this.#windows = {};
    this.enlarged = undefined;
  }

  #onLattice(point: PatientPoint): PatientPoint {
    const { anchor, reach } = this.#stage;
    return perAxis((i) => anchor[i] + Math.round(clamp(point[i], reach.min[i], reach.max[i]) - anchor[i]));
  }
}
