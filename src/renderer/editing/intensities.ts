import type { IntensityRange } from "../../core/editing/brush.ts";
import { percentiles } from "../../core/image/percentiles.ts";
import { resample } from "../../core/image/resample.ts";
import type { Volume } from "../../core/image/volume.ts";
import type { Picture } from "../../core/imaging/picture.ts";
import type { Editor } from "./editor.svelte.ts";

/** Every so many voxels are enough for a percentile. */
const STRIDE = 5;

/** The images on the case's grid, for the tools that follow brightness. Each is resampled when it is first needed. */
export class Intensities {
  readonly #editor: Editor;
  readonly #images = new Map<string, Volume<Float32Array>>();
  readonly #firstRanges = new Map<string, IntensityRange>();

  constructor(editor: Editor) {
    this.#editor = editor;
  }

  imageOf({ title, sequences: [sequence], minus }: Picture): Volume<Float32Array> {
    const known = this.#images.get(title);
    if (known) return known;
    const image = resample(sequence, this.#editor.labels.grid);
    if (minus) resample(minus.volume, image.grid).data.forEach((value, i) => (image.data[i] -= minus.gain * value));
    this.#images.set(title, image);
    return image;
  }

  /** From the darkest value to well past white. */
  extentOf({ sequences: [{ black, white }] }: Picture): IntensityRange {
    return [Math.floor(Math.min(0, black)), Math.ceil(2 * white)];
  }

  /** The reader's range for this image and the chosen label, or at first one that suits the label. */
  rangeOf(picture: Picture): IntensityRange {
    const key = this.#keyOf(picture);
    const range = this.#editor.options.ranges.get(key) ?? this.#firstRanges.get(key) ?? this.#suggest(picture);
    this.#firstRanges.set(key, range);
    return range;
  }

  setRange(picture: Picture, range: IntensityRange): void {
    this.#editor.options.ranges.set(this.#keyOf(picture), range);
  }

  #keyOf({ title }: Picture): string {
    return `${title} ${this.#editor.options.label}`;
  }

  /** All that is nearer to the label's median than to the brain's; for a label not yet used, the brain's brightest tenth. */
  #suggest(picture: Picture): IntensityRange {
    const { labels, options, shown } = this.#editor;
    const { data } = this.imageOf(picture);
    const levelsWhere = (mask: Uint8Array, wanted: number): number[] => {
      const values = [];
      for (let i = 0; i < mask.length; i += STRIDE) if (mask[i] === wanted) values.push(data[i]);
      return values.length > 0 ? percentiles(Float32Array.from(values), [50, 90]) : [];
    };
    const [least, most] = this.extentOf(picture);
    const [brain = least, bright = least] = levelsWhere(shown.run.alignment?.brain.data ?? new Uint8Array(), 1);
    const own = levelsWhere(labels.data, options.label).at(0);
    if (own === undefined) return [bright, most];
    return own >= brain ? [(own + brain) / 2, most] : [least, (own + brain) / 2];
  }
}
