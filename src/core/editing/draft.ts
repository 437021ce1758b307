import { voxelVolumeMl } from "../geometry/grid.ts";
import type { Volume } from "../image/volume.ts";
import { LABEL } from "../labels.ts";
import type { Segmentation } from "../segmentation.ts";
import type { Import } from "../transfer/segments.ts";
import { roundMl } from "../volumes.ts";
import { describeCurrent, placeLesions, tumourIslands, type CurrentSegmentation } from "./current.ts";
import { applyDifference, forEachRun, type Difference } from "./difference.ts";
import { followLesions, type Lesions } from "./follow-lesions.ts";
import { History } from "./history.ts";
import type { LesionRecord } from "./lesion-record.ts";
import type { Piece } from "./pieces.ts";
import { applyStep, importsAfter, initialState, type EditState, type Step } from "./step.ts";

/** The name of a step that changes nothing. Part of the stored format. */
const CONFIRM_EMPTY = "Confirm no lesion";

/** What an operation decides about the records, once they have followed the voxels. */
export type Decision = (followed: readonly LesionRecord[]) => readonly LesionRecord[];

/** Those of `records` that `others` does not hold as they are. */
function unlike(records: readonly LesionRecord[], others: readonly LesionRecord[]): LesionRecord[] {
  const text = ({ id, seed, status, splitFrom, mergedInto }: LesionRecord): string =>
    [id, seed, status, splitFrom, mergedInto].join();
  const known = new Set(others.map(text));
  return records.filter((record) => !known.has(text(record)));
}

/** A case under correction. A step costs time in proportion to the tumour, not to the volume around it. */
export class Draft {
  readonly model: Segmentation;
  readonly history = new History();
  lesions: Lesions;
  #state: EditState;
  #cavityVoxels = 0;
  #correctedVoxels = 0;

  constructor(model: Segmentation, journal: readonly Step[] = []) {
    this.model = model;
    this.#state = initialState(model);
    for (const step of journal) {
      this.#state = applyStep(this.#state, step);
      this.#note(step);
    }
    this.lesions = placeLesions(this.#state);
  }

  /** Steps change these in place. */
  get labels(): Volume<Uint8Array> {
    return this.#state.labels;
  }

  get cavityMl(): number {
    return roundMl(this.#cavityVoxels * voxelVolumeMl(this.labels.grid));
  }

  /** Whether any voxel differs from the networks' result. */
  get isCorrected(): boolean {
    return this.#correctedVoxels > 0;
  }

  describe(): CurrentSegmentation {
    return describeCurrent(this.model, this.#state, this.lesions, this.isCorrected);
  }

  /** Makes an edit, and gives its step unless it changes nothing. */
  edit(name: string, voxels: Difference, decide?: Decision, imported?: Import): Step | undefined {
    const { labels, lesions: before } = this.#state;
    applyDifference(labels.data, voxels);
    const islands = this.#islandsAfter(voxels);
    this.lesions = followLesions(this.lesions, islands, labels.grid.size);
    if (decide) this.lesions = placeLesions({ labels, lesions: decide(this.lesions.records) }, islands);
    const after = this.lesions.records;
    const lesions = { before: unlike(before, after), after: unlike(after, before) };
    if (voxels.length === 0 && lesions.after.length === 0) return undefined;
    const step: Step = { kind: "edit", name, voxels, lesions, ...(imported && { imported }) };
    this.#state = { labels, lesions: after, imports: importsAfter(this.#state, step) };
    return this.#note(step);
  }

  /** Whether the reader's word that there is no lesion stands. */
  get isConfirmedEmpty(): boolean {
    return this.history.done.some(({ name }) => name === CONFIRM_EMPTY);
  }

  /** Gives the step that reviews a case with no lesion, unless it has one or is confirmed already. */
  confirmEmpty(): Step | undefined {
    if (this.lesions.placed.length > 0 || this.isConfirmedEmpty) return undefined;
    return this.#note({ kind: "edit", name: CONFIRM_EMPTY, voxels: [], lesions: { before: [], after: [] } });
  }

  /** Undoes or redoes, and gives the step that did it unless there was nothing to do. */
  retrace(kind: "undo" | "redo"): Step | undefined {
    const step = this.history.next(kind);
    if (!step) return undefined;
    this.#state = applyStep(this.#state, step);
    this.lesions = placeLesions(this.#state, this.#islandsAfter(step.voxels));
    return this.#note(step);
  }

  #islandsAfter(voxels: Difference): Piece[] {
    const candidates = this.lesions.placed.flatMap(({ spans }) => spans);
    forEachRun(voxels, (start, end) => candidates.push({ start, end }));
    return tumourIslands(this.labels, candidates);
  }

  #note(step: Step): Step {
    const own = this.model.labels.data;
    forEachRun(step.voxels, (start, end, before, after) => {
      this.#cavityVoxels += (end - start) * (Number(after === LABEL.cavity) - Number(before === LABEL.cavity));
      for (let i = start; i < end; i++) this.#correctedVoxels += Number(own[i] === before) - Number(own[i] === after);
    });
    this.history.note(step);
    return step;
  }
}
