export type Vec3 = readonly [number, number, number];

export type Axis = 0 | 1 | 2;
export const AXES: readonly Axis[] = [0, 1, 2];

export const perAxis = <T>(make: (axis: Axis) => T): [T, T, T] => [make(0), make(1), make(2)];

export const add = (a: Vec3, b: Vec3): Vec3 => perAxis((i) => a[i] + b[i]);
export const subtract = (a: Vec3, b: Vec3): Vec3 => perAxis((i) => a[i] - b[i]);
export const scale = (a: Vec3, factor: number): Vec3 => perAxis((i) => a[i] * factor);
export const dot = (a: Vec3, b: Vec3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const length = (a: Vec3): number => Math.hypot(...a);
export const distance = (a: Vec3, b: Vec3): number => length(subtract(a, b));
export const normalise = (a: Vec3): Vec3 => scale(a, 1 / length(a));
export const product = (a: Vec3): number => a[0] * a[1] * a[2];

export const cross = (a: Vec3, b: Vec3): Vec3 => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** The axis along which a direction mostly runs. */
export const mainAxis = (a: Vec3): Axis => AXES.reduce((best, i) => (Math.abs(a[i]) > Math.abs(a[best]) ? i : best));

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));
