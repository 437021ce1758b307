import type { PatientPoint } from "../../core/geometry/affine.ts";
import type { Plane } from "../../core/geometry/grid.ts";
import type { Vec3 } from "../../core/geometry/vector.ts";
import type { ScreenPoint } from "../imaging/markings.ts";
import type { Picture } from "../../core/imaging/picture.ts";
import type { Navigation } from "../state/navigation.svelte.ts";

/** What one view has on the screen. Screen points are CSS pixels from its top left. */
export interface Frame {
  readonly plane: Plane;
  /** The slice's place along the plane's patient axis. It lies on voxel centres of the case's grid. */
  readonly depthMm: number;
  readonly picture: Picture;
  readonly navigation: Navigation;
  readonly pixelsPerMm: number;
  /** Where the screen's right and top point in the patient, by the camera. */
  readonly right: Vec3;
  readonly up: Vec3;
  readonly toCanvas: (point: PatientPoint) => ScreenPoint;
  readonly toPatient: (point: ScreenPoint) => PatientPoint;
}

export interface Pointer {
  readonly frame: Frame;
  /** In the slice, and not rounded to a voxel. */
  readonly point: PatientPoint;
  /** Since the last event of the drag. */
  readonly movedMm: Vec3;
  readonly movedPixels: ScreenPoint;
  /** Ctrl, or Command on a Mac. */
  readonly ctrlKey: boolean;
  readonly altKey: boolean;
}

/** How near the pointer must be to a point to take hold of it. */
export const GRIP_PIXELS = 7;

export interface Drag {
  readonly move?: (pointer: Pointer) => void;
  /** Always called, also where the system takes the pointer away. */
  readonly release?: (pointer: Pointer) => void;
}

/** What the left button does in a view. The other buttons, the wheel and Shift stay with windowing and moving about. */
export interface ViewTool {
  /** A CSS cursor. */
  readonly cursor?: string;
  /** Another for what lies under the pointer. */
  readonly cursorAt?: (frame: Frame, point: PatientPoint) => string | undefined;
  readonly press: (pointer: Pointer) => Drag | undefined;
  /** Takes the place of enlarging the view. */
  readonly doubleClick?: (pointer: Pointer) => void;
  /** Draws over every view, and again whenever the frame, the pointer over that view or any state that it reads changes. */
  readonly draw?: (context: CanvasRenderingContext2D, frame: Frame, pointer: PatientPoint | undefined) => void;
}
