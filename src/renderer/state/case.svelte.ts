import type { Decisions } from "../../core/cases/decisions.ts";
import type { CaseSubject } from "../../core/cases/subject.ts";
import type { Step } from "../../core/editing/step.ts";
import { IDENTITY, type Rigid } from "../../core/geometry/affine.ts";
import type { Box } from "../../core/geometry/box.ts";
import type { OpenedCase, RunRequest } from "../../core/ipc/contract.ts";
import type { Progress } from "../../core/progress.ts";
import { filledRoles, fluidRole, referenceRole, ROLE_NAMES, type ByRole, type Role } from "../../core/roles.ts";
import { Job, type Delivery } from "../bridge/job.ts";
import { Saver } from "../cases/saver.svelte.ts";
import { segmentBox } from "../cases/segment-box.ts";
import { Check } from "../check/check.svelte.ts";
import type { Picture } from "../../core/imaging/picture.ts";
import { movedSequence, type Sequence } from "../../core/imaging/sequence.ts";
import { capitalised } from "../text.ts";
import { display } from "./display.svelte.ts";
import { Navigation } from "./navigation.svelte.ts";
import { Run } from "./run.svelte.ts";
import { stageOnBrain, stageOnSeries } from "./stage.ts";

/** One patient's study on the screen. Every view and figure reads from one Case, so two patients cannot mix. */
export class Case {
  readonly subject: CaseSubject;
  readonly navigation: Navigation;
  readonly run: Run;
  readonly saver: Saver;
  readonly check = new Check(this);
  /** The steps that the case was opened with. They are here before `run.segmentation` is. */
  steps: readonly Step[] = [];
  decisions = $state.raw<Decisions>({});
  /** Whether any step has been made, now or before. */
  isEdited = $state(false);
  /** Whether the reader has seen and accepted this run's registration and brain outline. */
  isAccepted = $state(false);
  /** The count of `saver.changes` for which the signed report stands. */
  signedAfter = $state<number>();
  /** The sequence that the reader has asked for. */
  wantedRole = $state<Role>();
  readonly #pictures: ByRole<{ readonly toReference: Rigid | undefined; readonly picture: Picture }> = {};

  /** Call `segment` or `restore` next. A second run of a study keeps the reader's place by sharing `navigation`. */
  constructor(subject: CaseSubject, request: RunRequest, job = new Job(), navigation = new Navigation()) {
    this.subject = subject;
    this.navigation = navigation;
    this.saver = new Saver(job.number);
    this.run = this.#follow(request, job);
  }

  get roles(): Role[] {
    return filledRoles(this.run.request.seriesIds);
  }

  get isSigned(): boolean {
    return this.signedAfter === this.saver.changes;
  }

  get reference(): Role {
    return referenceRole(this.roles);
  }

  /** The sequence asked for, else the one that shows the tumour, else the reference, else whichever has been read. */
  get shownRole(): Role | undefined {
    const read = filledRoles(this.run.sequences);
    const lesions = this.run.segmentation?.lesions ?? [];
    const isUnenhanced = lesions.length > 0 && !lesions.some(({ volumesMl }) => Number(volumesMl.enhancing) > 0);
    const telling = isUnenhanced ? fluidRole(read) : undefined;
    return [this.wantedRole, telling, this.reference, ...read].find((role) => role && read.includes(role));
  }

  show(role: Role): void {
    if (this.roles.includes(role)) this.wantedRole = role;
    // Until they are registered, the sequences may lie far apart.
    const unregistered = this.run.alignment ? undefined : this.run.sequences[role];
    if (unregistered) this.navigation.setStage(stageOnSeries(unregistered.grid));
  }

  /** A sequence where its registration has put it, or where `toReference` would. */
  placed(role: Role, toReference?: Rigid): Sequence | undefined {
    const sequence = this.run.sequences[role];
    return sequence && movedSequence(sequence, toReference ?? this.run.alignment?.toReference[role] ?? IDENTITY);
  }

  /** The same object until the sequence moves, so that views are not sliced again when another one arrives. */
  pictureOf(role: Role, toReference = this.run.alignment?.toReference[role]): Picture | undefined {
    const sequence = this.placed(role, toReference);
    if (!sequence) return undefined;
    const last = this.#pictures[role];
    if (last && last.toReference === toReference) return last.picture;
    const picture = { role, title: capitalised(ROLE_NAMES[role]), sequences: [sequence] };
    this.#pictures[role] = { toReference, picture };
    return picture;
  }

  segment(): void {
    void this.run.segment(this.subject.study.id);
  }

  restore(id: string, { isChecked, isSigned, decisions }: OpenedCase, reports: readonly Delivery[]): void {
    this.steps = reports.flatMap((report) => (report.kind === "steps" ? report.steps : []));
    this.isEdited = this.steps.length > 0;
    this.isAccepted = isChecked;
    this.decisions = decisions;
    if (isSigned) this.signedAfter = this.saver.changes;
    this.saver.start(id);
    this.run.restore(reports);
  }

  accept(): void {
    if (!this.isAccepted) this.saver.add({ kind: "checked" });
    this.isAccepted = true;
    this.navigation.hasWandered = false;
    this.#showTumour();
  }

  /** Call once for each finished edit, undo and redo. */
  saveStep(step: Step): void {
    this.isEdited = true;
    this.saver.add({ kind: "step", step });
  }

  /** Replaces the topics that are named, and saves them. One that changes nothing leaves a signed report standing. */
  decide(decisions: Decisions): void {
    if (JSON.stringify({ ...this.decisions, ...decisions }) === JSON.stringify(this.decisions)) return;
    this.decisions = { ...this.decisions, ...decisions };
    this.saver.add({ kind: "decided", decisions });
  }

  segmentBox(box: Box, onProgress: (progress: Progress) => void, signal: AbortSignal): ReturnType<typeof segmentBox> {
    return segmentBox({ caseJob: this.run.job.number, box }, onProgress, signal);
  }

  close(): void {
    this.saver.stop();
    this.run.end();
  }

  #follow(request: RunRequest, job: Job): Run {
    display.showResult();
    return new Run(request, job, {
      onSequence: (role, { grid }) => {
        if (role === this.shownRole) this.navigation.setStage(stageOnSeries(grid));
      },
      onAlignment: (alignment) => {
        // Check opens on every registration at once.
        this.wantedRole = undefined;
        const reference = this.run.sequences[alignment.reference] ?? alignment.brain;
        this.navigation.setStage(stageOnBrain(reference.grid, alignment));
      },
      onSegmentation: () => {
        if (!this.saver.caseId) this.saver.start();
        this.#showTumour();
      },
    });
  }

  /** A reader who is already looking elsewhere is left there. */
  #showTumour(): void {
    const largest = this.run.segmentation?.lesions.at(0);
    if (largest && this.isAccepted && !this.navigation.hasWandered) this.navigation.jumpTo(largest.centre);
  }
}
