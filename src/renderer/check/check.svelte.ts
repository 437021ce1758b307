import { IDENTITY, type Rigid } from "../../core/geometry/affine.ts";
import { gridCentre } from "../../core/geometry/grid.ts";
import { add, type Vec3 } from "../../core/geometry/vector.ts";
import type { RunRequest } from "../../core/ipc/contract.ts";
import { toggled } from "../../core/lists.ts";
import { MIN_SEQUENCES, ROLE_NAMES, type Role } from "../../core/roles.ts";
import type { Picture } from "../../core/imaging/picture.ts";
import type { Case } from "../state/case.svelte.ts";
import { amendedRequest, isAmended, NO_AMENDMENTS, nudgedPlacement, type Nudge } from "./amendments.ts";

export type Comparison = "checkerboard" | "flicker" | "alone";

/** The Check step of one run: what it shows, and the changes that wait to be run. */
export class Check {
  readonly case: Case;
  amendments = $state.raw(NO_AMENDMENTS);
  comparison = $state<Comparison>("checkerboard");
  #nudged = $state<Role>();
  /** Which of the two images a flicker is on. */
  flickerShowsReference = $state(false);

  constructor(checked: Case) {
    this.case = checked;
  }

  /** The sequence that fills the three planes. Without one, every registration shows at once. */
  get focus(): Role | undefined {
    return this.case.wantedRole ?? (this.movingRoles.length === 1 ? this.movingRoles[0] : undefined);
  }

  /** Whether the sequence in focus has its nudge controls open. */
  get isNudging(): boolean {
    return this.keptRoles.some((role) => role === this.#nudged && role === this.focus);
  }

  get movingRoles(): Role[] {
    return this.case.roles.filter((role) => role !== this.case.reference);
  }

  get keptRoles(): Role[] {
    return this.case.roles.filter((role) => !this.amendments.dropped.includes(role));
  }

  get isAmended(): boolean {
    return isAmended(this.amendments);
  }

  lookAt(role: Role | undefined, isNudging = false): void {
    this.case.wantedRole = role;
    this.#nudged = isNudging ? role : undefined;
  }

  pictureOf(role: Role): Picture | undefined {
    const nudge = this.amendments.nudges[role];
    const moving = this.case.pictureOf(role, nudge && nudgedPlacement(nudge));
    const reference = this.case.pictureOf(this.case.reference);
    if (!moving || !reference || role === reference.role || this.comparison === "alone") return moving;
    if (this.comparison === "flicker") return this.flickerShowsReference ? reference : moving;
    const title = `${moving.title} and ${ROLE_NAMES[reference.role]}`;
    return { role, title, sequences: [...moving.sequences, ...reference.sequences] };
  }

  nudgeOf(role: Role): Nudge {
    return this.amendments.nudges[role] ?? this.#nudgeFrom(this.case.run.alignment?.toReference[role] ?? IDENTITY);
  }

  nudge(role: Role, change: Partial<Nudge>): void {
    const nudges = { ...this.amendments.nudges, [role]: { ...this.nudgeOf(role), ...change } };
    this.amendments = { ...this.amendments, nudges };
  }

  shift(role: Role, byMm: Vec3): void {
    this.nudge(role, { shiftMm: add(this.nudgeOf(role).shiftMm, byMm) });
  }

  /** For a registration that has gone so far astray that the scanner's own coordinates are nearer. */
  startFromScanner(role: Role): void {
    this.nudge(role, { ...this.#nudgeFrom(IDENTITY), refine: this.nudgeOf(role).refine });
  }

  canToggleDropped(role: Role): boolean {
    return !this.keptRoles.includes(role) || this.keptRoles.length > MIN_SEQUENCES;
  }

  toggleDropped(role: Role): void {
    this.amendments = { ...this.amendments, dropped: toggled(this.amendments.dropped, role) };
  }

  discard(): void {
    this.amendments = NO_AMENDMENTS;
    this.#nudged = undefined;
  }

  get amendedRequest(): RunRequest {
    return amendedRequest(this.case.run.request, this.amendments);
  }

  #nudgeFrom(from: Rigid): Nudge {
    const brain = this.case.run.alignment?.brain;
    const pivot = brain ? gridCentre(brain.grid) : this.case.navigation.centre;
    return { from, pivot, shiftMm: [0, 0, 0], turnDegrees: [0, 0, 0], refine: true };
  }
}
