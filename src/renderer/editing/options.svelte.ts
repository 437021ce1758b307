import { SvelteMap } from "svelte/reactivity";
import type { IntensityRange } from "../../core/editing/brush.ts";
import type { CurrentSegmentation } from "../../core/editing/current.ts";
import type { Plane } from "../../core/geometry/grid.ts";
import { clamp } from "../../core/geometry/vector.ts";
import { isAssessable, LABEL } from "../../core/labels.ts";
import { LABEL_NAMES } from "../../core/imaging/labels.ts";
import { toggled } from "../../core/lists.ts";

/** A number that the reader sets with a slider, or with the bracket keys while its tool is in hand. */
export class Setting {
  readonly label: string;
  readonly unit: string;
  readonly range: readonly [number, number];
  readonly step: number;
  value: number;

  constructor(label: string, unit: string, value: number, range: readonly [number, number], step: number) {
    [this.label, this.unit, this.range, this.step] = [label, unit, range, step];
    this.value = $state(value);
  }

  set(value: number): void {
    const [least, most] = this.range;
    this.value = clamp(least + this.step * Math.round((value - least) / this.step), least, most);
  }
}

/** How the tools act on one case. The case's voxels are 1 mm cubes, so a length in mm is also one in voxels. */
export class Options {
  /** The labels whose edges the case's sequences show. */
  readonly labels: readonly number[];
  label: number;
  onlyOver = $state<number>();
  onlyErases = $state<number>();
  locked = $state.raw<readonly number[]>([]);
  isBall = $state(false);
  removes = $state(false);
  hasStraightSides = $state(false);
  cutsOutside = $state(false);
  replaces = $state(false);
  /** The plane whose present slice filling and smoothing keep to. Without one they act on the whole volume. */
  onlyIn = $state<Plane>();
  /** For each image and label, where the reader has set one. */
  readonly ranges = new SvelteMap<string, IntensityRange>();

  /** Odd, so that the brush is centred on a voxel. */
  readonly brushMm = new Setting("Size", "mm", 5, [1, 41], 2);
  readonly pusherMm = new Setting("Size", "mm", 11, [3, 41], 2);
  readonly dragMm = new Setting("Reach", "mm", 12, [4, 40], 2);
  readonly growMm = new Setting("Reach", "mm", 20, [2, 50], 2);
  /** Of the image's first grey window. */
  readonly tolerancePercent = new Setting("Tolerance", "%", 10, [1, 50], 1);
  readonly sensitivityPercent = new Setting("Sensitivity", "%", 50, [5, 95], 5);
  readonly islandMl = new Setting("Smaller than", "mL", 0.1, [0.1, 5], 0.1);
  readonly smoothMm = new Setting("Radius", "mm", 1, [1, 3], 1);

  constructor({ roles, volumesMl }: CurrentSegmentation) {
    const shows = (label: number): boolean =>
      label === LABEL.cavity || isAssessable(label === LABEL.oedema ? "whole" : "core", roles);
    this.labels = [...LABEL_NAMES.keys()].filter(shows);
    this.label = $state(volumesMl.enhancing === 0 && shows(LABEL.oedema) ? LABEL.oedema : this.labels[0]);
  }

  toggleLock(label: number): void {
    this.locked = toggled(this.locked, label);
  }
}
