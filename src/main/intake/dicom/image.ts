import type { PatientPoint } from "../../../core/geometry/affine.ts";
import type { Vec3 } from "../../../core/geometry/vector.ts";
import type { InputFile } from "../files/input-file.ts";
import type { Evidence } from "../roles/evidence.ts";

/** How one file stores its greyscale frames. */
export interface PixelFile {
  readonly file: InputFile;
  readonly instanceUid: string;
  readonly seriesUid: string;
  readonly syntax: string;
  readonly bodyOffset: number;
  readonly pixelOffset: number;
  readonly encapsulated: boolean;
  readonly frameCount: number;
  readonly columns: number;
  readonly rows: number;
  readonly bytesPerPixel: number;
  readonly bitsStored: number;
  readonly highBit: number;
  readonly signed: boolean;
  /** MONOCHROME1: low values are bright. */
  readonly inverted: boolean;
}

/** All that is needed to read one slice. */
export interface StoredSlice {
  readonly pixels: PixelFile;
  readonly frame: number;
  /** For a slice of a mosaic, the column and row of the frame at which it begins. */
  readonly tile?: readonly [number, number];
  readonly slope: number;
  readonly intercept: number;
}

export interface Placement {
  /** The centre of the first pixel. */
  readonly position: PatientPoint;
  /** Unit vectors, at right angles: along a row, and down a column. */
  readonly across: Vec3;
  readonly down: Vec3;
  /** In those two directions. */
  readonly spacingMm: readonly [number, number];
}

/** One slice as the headers describe it: a classic file, a frame of a multi-frame file, or a tile of a mosaic. */
export interface Image {
  readonly stored: StoredSlice;
  readonly columns: number;
  readonly rows: number;
  readonly placement?: Placement;
  /** Used only for a stack of one slice. */
  readonly thicknessMm?: number;
  readonly evidence: Evidence;
  readonly instanceNumber?: number;
  readonly echoNumber?: number;
  readonly timePoint?: number;
  readonly acquisitionNumber?: number;
  readonly triggerMs?: number;
  /** Whether the file ends before this slice's pixels do. */
  readonly isCut: boolean;
}

export type FrameFormat = Pick<PixelFile, "syntax" | "columns" | "rows" | "bytesPerPixel" | "bitsStored" | "signed">;

export const frameBytes = (pixels: FrameFormat): number => pixels.columns * pixels.rows * pixels.bytesPerPixel;
