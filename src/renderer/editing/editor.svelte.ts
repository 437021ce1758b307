import type { CurrentSegmentation } from "../../core/editing/current.ts";
import { forEachRun, type Difference } from "../../core/editing/difference.ts";
import { Draft } from "../../core/editing/draft.ts";
import type { Edit } from "../../core/editing/lesion-edits.ts";
import { differenceTo } from "../../core/editing/paint.ts";
import type { Step } from "../../core/editing/step.ts";
import type { Volume } from "../../core/image/volume.ts";
import type { Segmentation } from "../../core/segmentation.ts";
import type { Case } from "../state/case.svelte.ts";
import { display } from "../state/display.svelte.ts";
import type { FileComparison } from "../transfer/comparison.ts";
import { takeTurn } from "../views/take-turn.ts";
import type { Drag, Pointer } from "../views/view-tool.ts";
import { Options } from "./options.svelte.ts";
import { Preview } from "./preview.ts";

export interface Notice {
  readonly tone: "info" | "warning";
  readonly text: string;
}

/** The one way by which a case's labels change in the window: each step is made, saved and shown here. */
export class Editor {
  readonly shown: Case;
  readonly options: Options;
  readonly preview: Preview;
  /** What has just happened. */
  notice = $state.raw<Notice>();
  /** The drag in progress, with the edit that it has come to so far. */
  stroke = $state.raw<{ readonly edit?: Edit }>();
  comparison = $state.raw<FileComparison>();
  #now: { readonly draft: Draft; readonly segmentation: CurrentSegmentation };

  constructor(shown: Case, model: Segmentation) {
    const draft = new Draft(model, shown.steps);
    this.shown = shown;
    this.preview = new Preview(draft.labels);
    this.#now = $state.raw({ draft, segmentation: draft.describe() });
    this.options = new Options(this.segmentation);
  }

  /** Whatever reads this follows each step. */
  get draft(): Draft {
    return this.#now.draft;
  }

  get segmentation(): CurrentSegmentation {
    return this.#now.segmentation;
  }

  get labels(): Volume<Uint8Array> {
    return this.segmentation.labels;
  }

  differenceOf({ wanted }: Edit, locked = this.options.locked): Difference {
    return wanted ? differenceTo(this.labels, wanted, locked) : [];
  }

  make(edit: Edit, voxels = this.differenceOf(edit)): void {
    this.stroke = undefined;
    const isHindered = this.options.locked.length > 0 && this.differenceOf(edit, []).length > voxels.length;
    const step = this.draft.edit(edit.name, voxels, edit.decide, edit.imported);
    if (step) this.#finish(step);
    const text = step ? `Done: ${edit.name}.` : `Nothing was changed: ${edit.name}.`;
    this.notice = isHindered
      ? { tone: "warning", text: `${text} Locked labels were left alone.` }
      : { tone: "info", text };
  }

  /** For an edit of the whole grid, which would freeze the page if it were worked out and made in one go. */
  async makeInTurns(editOf: () => Edit): Promise<void> {
    const [before, edit] = [this.segmentation, editOf()];
    const voxels = this.differenceOf(edit);
    await takeTurn();
    return this.segmentation === before ? this.make(edit, voxels) : this.makeInTurns(editOf);
  }

  confirmEmpty(): void {
    const step = this.draft.confirmEmpty();
    if (!step) return;
    this.#finish(step);
    this.notice = { tone: "info", text: `Done: ${step.name}.` };
  }

  retrace(kind: "undo" | "redo"): void {
    this.stroke = undefined;
    const step = this.draft.retrace(kind);
    if (step) this.#finish(step);
    const text = step ? `${kind === "undo" ? "Undone" : "Redone"}: ${step.name}.` : `There is nothing to ${kind}.`;
    this.notice = { tone: "info", text };
  }

  /** What is about to be edited must be in sight. */
  showLabels(): void {
    display.overlay = true;
    display.disagreement = false;
  }

  /** Shows `editAt` for the press and each move, and makes `finish` at the release, unless the stroke was given up. */
  drag(press: Pointer, editAt: (pointer: Pointer) => Edit | undefined, finish = () => this.stroke?.edit): Drag {
    this.showLabels();
    this.stroke = { edit: editAt(press) };
    return {
      move: (pointer) => {
        if (this.stroke) this.stroke = { edit: editAt(pointer) };
      },
      release: () => {
        const edit = this.stroke && finish();
        this.stroke = undefined;
        if (edit) this.make(edit);
      },
    };
  }

  #finish(step: Step): void {
    const { draft } = this;
    this.shown.saveStep(step);
    this.preview.follow(step.voxels);
    this.#now = { draft, segmentation: draft.describe() };
    // A label is never drawn or erased unseen.
    forEachRun(step.voxels, (_start, _end, before, after) => {
      if (!display.shownColours.has(after || before)) display.toggleLabel(after || before);
    });
  }
}
