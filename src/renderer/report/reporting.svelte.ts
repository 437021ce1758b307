import type { ReportView } from "../../core/ipc/report-requests.ts";
import { PASSAGE_TITLES, passagesOf, stalePassages, type Passage, type Passages } from "../../core/report/wording.ts";
import { bridge } from "../bridge/bridge.ts";
import { app } from "../state/app.svelte.ts";
import type { Case } from "../state/case.svelte.ts";
import { privacy, veil } from "../state/privacy.svelte.ts";
import { printPdf } from "./print.ts";

const UNSAVED = "The report cannot be made until the case has been saved.";

/** The Report step of one case. Its PDF is always made from what is on the disk. */
export class Reporting {
  readonly shown: Case;
  /** The signed version that the reader has picked. Without one, the case as it stands. */
  version = $state<number>();
  problem = $state<string>();
  isAskingToSign = $state(false);
  isBusy = $state(false);
  #last = $state.raw<{ view: ReportView; changes: number; version?: number; isHiding: boolean }>();
  #refreshes = 0;

  constructor(shown: Case) {
    this.shown = shown;
  }

  /** It may lag behind the last change, but never behind the switch that hides identities. */
  get view(): ReportView | undefined {
    return this.#last?.isHiding === privacy.isHiding ? this.#last.view : undefined;
  }

  get isCurrent(): boolean {
    return (
      !!this.view &&
      !this.problem &&
      this.#last?.changes === this.shown.saver.changes &&
      this.#last.version === this.version
    );
  }

  get passages(): Passages | undefined {
    const { view } = this;
    return view && (view.signed?.passages ?? passagesOf(this.shown.decisions.wording ?? {}, view.drafted));
  }

  get stale(): Passage[] {
    return this.view && !this.view.signed ? stalePassages(this.shown.decisions.wording ?? {}, this.view.figures) : [];
  }

  async refresh(): Promise<void> {
    const turn = ++this.#refreshes;
    const asked = { changes: this.shown.saver.changes, version: this.version, isHiding: privacy.isHiding };
    const outcome = await this.#ask(asked.isHiding);
    if (turn !== this.#refreshes || outcome.status === "cancelled") return;
    this.problem = outcome.status === "failed" ? outcome.message : undefined;
    // After a failure the passages stay as they are, so that the reader can go on writing.
    if (outcome.status !== "done") return;
    this.#last = { ...asked, view: outcome.value };
    if (outcome.value.isSigned) this.shown.signedAfter = asked.changes;
  }

  /** Typing in a stale passage leaves it stale: only `vouchFor` says that all of it has been checked. */
  write(passage: Passage, text: string): void {
    const figures = this.shown.decisions.wording?.[passage]?.figures;
    if (this.view) this.#keep(passage, text, figures && this.stale.includes(passage) ? figures : this.view.figures);
  }

  vouchFor(passage: Passage): void {
    if (this.view && this.passages) this.#keep(passage, this.passages[passage], this.view.figures);
  }

  amend(): void {
    this.version = undefined;
    this.shown.saver.add({ kind: "decided", decisions: {} });
  }

  async copy(which: readonly Passage[]): Promise<void> {
    const { passages } = this;
    if (!passages) return;
    if (which.some((passage) => this.stale.includes(passage))) {
      return app.tell("warning", "Nothing was copied, as the measurements have changed. Check the text first.");
    }
    const titled = (passage: Passage): string => `${PASSAGE_TITLES[passage].toUpperCase()}\n${passages[passage]}`;
    const text = which.length === 1 ? passages[which[0]] : which.map(titled).join("\n\n");
    const outcome = await bridge.request("copyReport", { text });
    if (outcome.status === "done") app.tell("success", "The text has been copied.");
    app.valueOrTell(outcome);
  }

  print(): Promise<void> {
    return this.#alone(async () => {
      const pdf = app.valueOrTell(await this.#ask(false))?.pdf;
      if (pdf) app.valueOrTell(await printPdf(pdf));
    });
  }

  save(): Promise<void> {
    return this.#alone(async () => {
      if (!(await this.shown.saver.settle())) return app.tell("error", UNSAVED);
      const path = app.valueOrTell(await bridge.request("saveReport", { ...this.#case, version: this.version }));
      if (path) app.tell("success", veil(`The report was saved as ${path}`, "The report was saved."));
    });
  }

  sign(signer: string): Promise<void> {
    return this.#alone(async () => {
      if (!this.view || !this.isCurrent) return;
      app.valueOrTell(await bridge.request("signReport", { ...this.#case, signer, contents: this.view.contents }));
      await this.refresh();
      this.isAskingToSign = false;
    });
  }

  get #case(): { caseJob: number } {
    return { caseJob: this.shown.run.job.number };
  }

  #keep(passage: Passage, text: string, figures: string): void {
    const written = text === this.view?.drafted[passage] ? undefined : { text, figures };
    this.shown.decide({ wording: { ...this.shown.decisions.wording, [passage]: written } });
  }

  async #ask(isHiding: boolean) {
    const { version } = this;
    if (!(await this.shown.saver.settle())) return { status: "failed", message: UNSAVED } as const;
    return bridge.request("viewReport", { ...this.#case, version, isHiding });
  }

  async #alone(work: () => Promise<void>): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    await work().finally(() => (this.isBusy = false));
  }
}

/** The one whose step is on the screen, for the menu. */
export const onScreen = $state<{ reporting?: Reporting }>({});
