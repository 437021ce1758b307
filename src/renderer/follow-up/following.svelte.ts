import { compare, type Comparison } from "../../core/follow-up/compare.ts";
import { daysBetween } from "../../core/follow-up/dates.ts";
import type { Occasion } from "../../core/follow-up/decide.ts";
import { NO_PLAN, type FollowUp } from "../../core/follow-up/follow-up.ts";
import { withDecision } from "../../core/follow-up/patient.ts";
import { timelineOf, type Timeline } from "../../core/follow-up/timeline.ts";
import { IDENTITY, type Rigid } from "../../core/geometry/affine.ts";
import { gridCentre } from "../../core/geometry/grid.ts";
import { subtract } from "../../core/geometry/vector.ts";
import { methodOf, type Method } from "../../core/measure/index.ts";
import { readableDate } from "../../core/text.ts";
import type { Case } from "../state/case.svelte.ts";
import { veil } from "../state/privacy.svelte.ts";
import { Loader, type Task } from "./loader.svelte.ts";

/** The open case among the patient's others, for as long as the Compare step shows. */
export class Following {
  readonly shown: Case;
  readonly loader: Loader;
  /** The prior that the reader has asked for. */
  wantedId = $state<string>();

  /** The case's decision, with the registrations that are not saved yet. */
  readonly own: FollowUp = $derived.by(() => {
    const saved = this.shown.decisions.followUp;
    return { ...saved, motions: { ...saved?.motions, ...this.loader.motions } };
  });
  readonly library = $derived.by(() => withDecision(this.loader.library?.cases ?? [], this.#id, this.own));
  readonly timeline: Timeline | undefined = $derived.by(
    () => this.loader.library && timelineOf(this.library, this.#id),
  );
  readonly ownMethod: Method = $derived.by(() => methodOf(this.shown.decisions.measuring?.method, this.shown.roles));
  readonly method: Method = $derived(this.timeline?.plan.method ?? this.ownMethod);

  /** There is one once the case and all its priors have been measured. */
  readonly comparison: Comparison | undefined = $derived.by(() => {
    const { timeline, method, loader } = this;
    const own = loader.readingOf(this.#id, method);
    if (!timeline || typeof own !== "object" || this.#unmeasured) return undefined;
    return compare(timeline, method, own, ({ filed }) => loader.readingOf(filed.id, method) ?? "");
  });

  /** The one on the screen. */
  readonly prior = $derived(
    this.comparison?.priors.find(({ filed }) => filed.id === this.wantedId) ?? this.comparison?.priors.at(-1),
  );

  constructor(shown: Case) {
    this.shown = shown;
    this.loader = new Loader(shown);
  }

  get #id(): string {
    return this.shown.saver.caseId ?? "";
  }

  get #unmeasured(): string | undefined {
    const ids = [this.#id, ...(this.timeline?.priors ?? []).map(({ filed }) => filed.id)];
    return ids.find((id) => this.loader.readingOf(id, this.method) === undefined);
  }

  #isUnregistered(id: string): boolean {
    return !this.own.motions?.[id] && !this.loader.unregistered[id];
  }

  /** Until this ends, matches may still come, and with them a suggestion. */
  get isRegistering(): boolean {
    const waiting = this.comparison?.priors.some(({ filed }) => this.#isUnregistered(filed.id));
    return waiting === true && this.loader.halt === undefined;
  }

  /** The prior on the screen comes before the others, and those go back in time. */
  get nextTask(): Task | undefined {
    const { loader, comparison, prior, own } = this;
    if (!loader.library) return loader.list();
    if (this.#unmeasured) return loader.measure(this.#unmeasured, this.method);
    if (!comparison || !prior) return undefined;
    const { id } = prior.filed;
    if (this.#isUnregistered(id)) return loader.register(id);
    // Without a registration, the brains' centres at least lie together.
    const origin = subtract(gridCentre(comparison.current.figures.grid), gridCentre(prior.figures.grid));
    const motion: Rigid = own.motions?.[id] ?? { ...IDENTITY, origin };
    const isShown = loader.images?.id === id && JSON.stringify(loader.images.motion) === JSON.stringify(motion);
    if (!isShown) return loader.show(id, motion);
    const other = comparison.priors.findLast(({ filed }) => this.#isUnregistered(filed.id));
    return other && loader.register(other.filed.id);
  }

  /** While identities are hidden, it counts days from the first study. */
  readonly sayDate = (date: string): string => {
    const first = this.timeline?.visits.find((visit) => visit.date)?.date ?? date;
    return veil(readableDate(date), `day ${daysBetween(first, date)}`);
  };

  /** Saves the open case's next decision. No other case is ever written to. */
  decide(next: (occasion: Occasion) => FollowUp): void {
    const open = this.timeline?.open.filed;
    if (open) this.shown.decide({ followUp: next({ library: this.library, open, nowMs: Date.now() }) });
  }

  change(changes: FollowUp): void {
    this.decide(() => ({ ...this.own, ...changes }));
  }

  /** The case's own measurements follow, so that one report does not hold two methods. */
  adoptMethod(): void {
    const { measuring } = this.shown.decisions;
    const method = methodOf(this.method, this.shown.roles);
    if (method === this.method && method !== this.ownMethod) this.shown.decide({ measuring: { ...measuring, method } });
  }

  /** What needs no word from the reader. Any change ends a signed report, so merely looking at such a case makes none. */
  keepUp(): void {
    if (!this.timeline || this.shown.isSigned) return;
    if (Object.keys(this.loader.motions).length > 0) this.change({});
    // A copy outlives the case that the plan was made in.
    if (!this.own.plan && this.timeline.plan !== NO_PLAN) this.change({ plan: this.timeline.plan });
    if (!this.shown.decisions.measuring?.method) this.adoptMethod();
  }
}

/** What the menu's actions reach. */
export const compareStep = $state<{ following?: Following; showsMap: boolean }>({ showsMap: true });
