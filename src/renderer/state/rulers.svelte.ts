import type { PatientPoint } from "../../core/geometry/affine.ts";
import type { Plane } from "../../core/geometry/grid.ts";
import { depthAxis } from "../../core/imaging/planes.ts";

export interface Ruler {
  readonly plane: Plane;
  readonly ends: readonly [PatientPoint, PatientPoint];
}

/** Lengths that the reader has measured. They last while the case is open. */
export class Rulers {
  #all = $state.raw<readonly Ruler[]>([]);

  inSlice(plane: Plane, depthMm: number): Ruler[] {
    return this.#all.filter(
      (ruler) => ruler.plane === plane && Math.abs(ruler.ends[0][depthAxis(plane)] - depthMm) < 0.5,
    );
  }

  /** Either may be left out, to add or to remove. */
  replace(old: Ruler | undefined, next: Ruler | undefined): void {
    this.#all = [...this.#all.filter((ruler) => ruler !== old), ...(next ? [next] : [])];
  }

  clear(): void {
    this.#all = [];
  }
}
