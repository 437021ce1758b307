import type { CurrentLesion } from "../../core/editing/current.ts";
import { disputedPlaces } from "../../core/editing/disagreement.ts";
import { removedLesions } from "../../core/editing/lesion-edits.ts";
import { spanHolding } from "../../core/editing/spans.ts";
import { mapPoint, type VoxelPoint } from "../../core/geometry/affine.ts";
import { holdsVoxel, voxelIndex } from "../../core/geometry/grid.ts";
import type { Editor } from "../editing/editor.svelte.ts";
import { placeOf } from "../editing/places.ts";
import { display } from "../state/display.svelte.ts";

/** One of the networks' lesions that the reader has taken out. */
interface RemovedLesion extends Pick<CurrentLesion, "id" | "status" | "centre" | "volumesMl"> {
  readonly review?: undefined;
}

export type ListedLesion = CurrentLesion | RemovedLesion;

interface Dispute {
  readonly voxel: VoxelPoint;
  readonly rank: number;
  readonly isCurrent: boolean;
}

const MOST_DISPUTES = 12;

/** Going through a case's lesions, and through the places where the networks disagree. */
export class Review {
  /** Whether the model's own result is shown beside the reader's. */
  compares = $state(false);
  readonly #editor: Editor;
  #chosenId = $state<number>();
  /** Among all the places of disagreement, that of the one last gone to. */
  #rank = $state(-1);
  /** Worked out at the first step, so that they do not hold up a new result. */
  #places = $state.raw<readonly VoxelPoint[]>();

  constructor(editor: Editor) {
    this.#editor = editor;
  }

  /** In order of id, so that no row moves while the reader works. */
  get lesions(): ListedLesion[] {
    const { draft, segmentation } = this.#editor;
    const removed = removedLesions(draft).map(({ id, status }) => {
      const { centre, volumesMl } = draft.model.lesions[id - 1];
      return { id, status, centre, volumesMl };
    });
    return [...segmentation.lesions, ...removed].sort((a, b) => a.id - b.id);
  }

  /** The lesion under the crosshair, else the one last chosen. */
  get current(): ListedLesion | undefined {
    const { draft, labels, shown } = this.#editor;
    const { voxel } = placeOf(labels.grid, "axial", shown.navigation.cursor);
    const { size } = labels.grid;
    const isInside = holdsVoxel(size, voxel);
    const under = draft.lesions.placed.find(({ spans }) => isInside && spanHolding(spans, voxelIndex(size, voxel)));
    return this.lesions.find(({ id }) => id === (under?.record.id ?? this.#chosenId));
  }

  /** The worst places of disagreement that the reader has not yet changed. */
  get disputes(): Dispute[] | undefined {
    const { model, labels } = this.#editor.draft;
    const isUnchanged = (i: number): boolean => labels.data[i] === model.labels.data[i];
    return this.#places
      ?.map((voxel, rank) => ({ voxel, rank, isCurrent: rank === this.#rank }))
      .filter(({ voxel }) => isUnchanged(voxelIndex(labels.grid.size, voxel)))
      .slice(0, MOST_DISPUTES);
  }

  /** Starts on the largest lesion as the reader has left it, unless they are already looking elsewhere. */
  begin(): void {
    const { segmentation, shown } = this.#editor;
    const largest = segmentation.lesions.at(0);
    if (largest && !shown.navigation.hasWandered) this.goTo(largest);
  }

  goTo({ id, centre }: ListedLesion): void {
    this.#chosenId = id;
    this.#editor.shown.navigation.jumpTo(centre);
  }

  /** Keeps the current lesion current, whatever an edit leaves under the crosshair. */
  hold(): ListedLesion | undefined {
    const { current } = this;
    this.#chosenId = current?.id;
    return current;
  }

  stepLesion(steps: 1 | -1): void {
    const { lesions, current } = this;
    const from = lesions.findIndex(({ id }) => id === current?.id);
    const next = lesions.at(steps > 0 ? (from + 1) % lesions.length : Math.max(from, 0) - 1);
    if (next) this.goTo(next);
  }

  stepDispute(steps: 1 | -1): void {
    this.#places ??= disputedPlaces(this.#editor.draft.model.disagreement);
    const { disputes = [] } = this;
    const inOrder = steps > 0 ? disputes : disputes.reverse();
    const next = inOrder.find(({ rank }) => Math.sign(rank - this.#rank) === steps) ?? inOrder.at(0);
    if (!next) return;
    this.#rank = next.rank;
    this.#chosenId = undefined;
    display.disagreement = true;
    const { labels, shown } = this.#editor;
    shown.navigation.jumpTo(mapPoint(labels.grid.voxelToPatient, next.voxel));
  }
}
