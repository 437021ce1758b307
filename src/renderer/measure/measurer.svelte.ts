import type { CurrentSegmentation } from "../../core/editing/current.ts";
import { add, scale } from "../../core/geometry/vector.ts";
import { Changes, type Retracing } from "../../core/measure/changes.ts";
import { withDiameters, withLocations } from "../../core/measure/decide.ts";
import { lesionAt } from "../../core/measure/find-lesion.ts";
import { measuresOf, surveyInput } from "../../core/measure/measure-case.ts";
import type { CaseMeasures, Diameters, MeasuredLesion } from "../../core/measure/measures.ts";
import type { Measuring } from "../../core/measure/measuring.ts";
import type { SurveyedLesion } from "../../core/measure/survey-area.ts";
import { surveyCase, type Survey } from "../../core/measure/survey.ts";
import type { Location, Method } from "../../core/measure/vocabulary.ts";
import type { Editor } from "../editing/editor.svelte.ts";
import { display } from "../state/display.svelte.ts";
import { betweenFrames } from "./between-frames.ts";

interface Surveyed {
  readonly survey: Survey;
  readonly current: CurrentSegmentation;
  readonly method?: Method;
}

/** One case's measurements as they follow the edits, and the one way by which the reader's decisions on them change. */
export class Measurer {
  readonly editor: Editor;
  /** What has just been undone or redone. */
  notice = $state<string>();
  readonly #changes = new Changes();
  #surveyed = $state.raw<Surveyed>();
  /** What a drag in progress has come to. */
  #proposed = $state.raw<Measuring>();
  #chosenId = $state<string>();
  readonly #method = $derived.by(() => this.#saved.method);
  /** For a moment after an edit they are those from before it: see `survey`. */
  readonly measures: CaseMeasures | undefined = $derived(
    this.#surveyed && measuresOf(this.#surveyed.survey, this.measuring),
  );

  constructor(editor: Editor) {
    this.editor = editor;
  }

  get #saved(): Measuring {
    return this.editor.shown.decisions.measuring ?? {};
  }

  get #edits(): number {
    return this.editor.draft.history.done.length;
  }

  get measuring(): Measuring {
    return this.#proposed ?? this.#saved;
  }

  /** Nothing while the last edit is still being measured. */
  get survey(): Survey | undefined {
    const last = this.#surveyed;
    return last?.current === this.editor.segmentation && last.method === this.#method ? last.survey : undefined;
  }

  /** The lesion under the crosshair, else the one last chosen, else the first. */
  get current(): MeasuredLesion | undefined {
    const { measures } = this;
    if (!measures) return undefined;
    const chosen = measures.lesions.find(({ id }) => id === this.#chosenId);
    return lesionAt(measures, this.editor.shown.navigation.cursor) ?? chosen ?? measures.lesions.at(0);
  }

  /** The lesions whose diameters are on the images. Those of small ones would only clutter them. */
  get drawn(): MeasuredLesion[] {
    const current = display.isMeasuring && this.current;
    const lesions = (display.diameters && display.overlay && !display.isPeeking && this.measures?.lesions) || [];
    return lesions.filter((lesion) => lesion.isMeasurable || lesion.diameters?.isDragged || lesion === current);
  }

  /** For an effect: it measures again after each edit and each change of method. */
  follow(): (() => void) | undefined {
    const { alignment, sequences: images } = this.editor.shown.run;
    const [current, method] = [this.editor.segmentation, this.#method];
    if (this.survey || !alignment || !current.roles.every((role) => images[role])) return undefined;
    const work = surveyCase(surveyInput({ current, alignment, images, decisions: {} }, method));
    return betweenFrames(work, (survey) => (this.#surveyed = { survey, current, method }));
  }

  /** To the middle of its longest diameter. */
  goTo({ id, diameters, centre }: MeasuredLesion): void {
    this.#chosenId = id;
    const ends = diameters?.long.ends;
    this.editor.shown.navigation.jumpTo(ends ? scale(add(...ends), 0.5) : centre);
  }

  propose(change: Measuring): void {
    this.#proposed = { ...this.#saved, ...change };
  }

  /** Saves what has been proposed, with any further change, unless all is as it was. */
  decide(change: Measuring = {}): void {
    const measuring = { ...this.measuring, ...change };
    this.#proposed = undefined;
    if (!this.#changes.note(this.#saved, measuring, this.#edits)) return;
    this.notice = undefined;
    this.editor.shown.decide({ measuring });
  }

  nextName(kind: Retracing): string | undefined {
    // The changes are not reactive, but they move with the saved decisions.
    void this.#saved;
    return this.#changes.next(kind, this.#edits)?.name;
  }

  /** False where it is the turn of an edit of the contours. */
  retrace(kind: Retracing): boolean {
    const change = this.#changes.retrace(kind, this.#edits);
    this.notice = change && `${kind === "undo" ? "Undone" : "Redone"}: ${change.name}.`;
    if (!change) return false;
    this.#proposed = undefined;
    this.editor.shown.decide({ measuring: { ...this.#saved, ...change[kind] } });
    display.isMeasuring = true;
    return true;
  }

  /** `survey` is the one that they were drawn on, so that they lapse if an undo has overtaken the drag. */
  proposeDiameters(survey: Survey, lesion: SurveyedLesion, diameters: Diameters): void {
    this.#chosenId = lesion.id;
    this.propose(withDiameters(this.#saved, survey, lesion, diameters));
  }

  resetDiameters(id: string): void {
    this.#decideOn(id, (survey, lesion) => withDiameters(this.#saved, survey, lesion));
  }

  locate(id: string, locations: readonly Location[]): void {
    this.#decideOn(id, (survey, lesion) => withLocations(this.#saved, survey, lesion, locations));
  }

  /** The id is that of the lesion as it is shown, even where a later edit is still being measured. */
  #decideOn(id: string, change: (survey: Survey, lesion: SurveyedLesion) => Measuring): void {
    const survey = this.#surveyed?.survey;
    const lesion = survey?.lesions.find((one) => one.id === id);
    if (survey && lesion) this.decide(change(survey, lesion));
  }
}

/** Derived values stop with the component in which they were made, and a measurer must outlast the Read step. */
export function lastingMeasurer(editor: Editor): Measurer {
  const made: Measurer[] = [];
  $effect.root(() => void made.push(new Measurer(editor)));
  return made[0];
}
