import { IDENTITY, type Rigid } from "../../core/geometry/affine.ts";
import type { RunRequest } from "../../core/ipc/contract.ts";
import { filledRoles, referenceRole, ROLE_NAMES, type ByRole, type Role } from "../../core/roles.ts";
import type { Study } from "../../core/study.ts";
import { Check } from "../check/check.svelte.ts";
import type { Picture } from "../imaging/picture.ts";
import { movedSequence, type Sequence } from "../imaging/sequence.ts";
import type { Candidate } from "../open/role-choice.ts";
import { capitalised } from "../text.ts";
import { display } from "./display.svelte.ts";
import { Navigation } from "./navigation.svelte.ts";
import { Run } from "./run.svelte.ts";
import { stageOnBrain, stageOnSeries } from "./stage.ts";

export interface CaseSubject {
  readonly study: Study;
  readonly series: ByRole<Candidate>;
}

/** One patient's study on the screen. Every view and figure reads from one Case, so two patients cannot mix. */
export class Case {
  readonly subject: CaseSubject;
  readonly navigation = new Navigation();
  run: Run;
  check = $state.raw(new Check(this));
  /** Whether the reader has seen and accepted this run's registration and brain outline. */
  isAccepted = $state(false);
  /** The sequence that the reader has asked for. */
  wantedRole = $state<Role>();

  constructor(subject: CaseSubject, request: RunRequest) {
    this.subject = subject;
    this.run = $state.raw(this.#start(request));
  }

  get roles(): Role[] {
    return filledRoles(this.run.request.seriesIds);
  }

  get reference(): Role {
    return referenceRole(this.roles);
  }

  /** The sequence asked for, else the reference, else whichever has been read. */
  get shownRole(): Role | undefined {
    const read = filledRoles(this.run.sequences);
    return [this.wantedRole, this.reference, ...read].find((role) => role && read.includes(role));
  }

  show(role: Role): void {
    if (this.roles.includes(role)) this.wantedRole = role;
  }

  /** A sequence where its registration has put it, or where `toReference` would. */
  placed(role: Role, toReference?: Rigid): Sequence | undefined {
    const sequence = this.run.sequences[role];
    return sequence && movedSequence(sequence, toReference ?? this.run.alignment?.toReference[role] ?? IDENTITY);
  }

  pictureOf(role: Role, toReference?: Rigid): Picture | undefined {
    const sequence = this.placed(role, toReference);
    return sequence && { role, title: capitalised(ROLE_NAMES[role]), sequences: [sequence] };
  }

  accept(): void {
    this.isAccepted = true;
    this.navigation.hasWandered = false;
    this.#showTumour();
  }

  runAgain(request: RunRequest): void {
    this.run.end();
    this.isAccepted = false;
    this.check = new Check(this);
    this.run = this.#start(request);
  }

  #start(request: RunRequest): Run {
    display.showResult();
    return new Run(request, {
      onSequence: (role, { grid }) => {
        if (role === this.shownRole) this.navigation.setStage(stageOnSeries(grid));
      },
      onAlignment: (alignment) => {
        // Check opens on every registration at once.
        this.wantedRole = undefined;
        const reference = this.run.sequences[alignment.reference] ?? alignment.brain;
        this.navigation.setStage(stageOnBrain(reference.grid, alignment));
      },
      onSegmentation: () => this.#showTumour(),
    });
  }

  /** A reader who is already looking elsewhere is left there. */
  #showTumour(): void {
    const largest = this.run.segmentation?.lesions.at(0);
    if (largest && this.isAccepted && !this.navigation.hasWandered) this.navigation.jumpTo(largest.centre);
  }
}
