import type { CaseSubject } from "../../core/cases/subject.ts";
import type { CommandName } from "../../core/commands.ts";
import type { ModelChoice, Outcome, Request, RunRequest } from "../../core/ipc/contract.ts";
import type { About } from "../../core/ipc/desktop-requests.ts";
import { mapRoles } from "../../core/roles.ts";
import { bridge } from "../bridge/bridge.ts";
import { closeCase } from "../bridge/close-case.ts";
import { Job, type Delivery } from "../bridge/job.ts";
import { questions } from "../cases/questions.svelte.ts";
import { Case } from "./case.svelte.ts";
import { Input } from "./input.svelte.ts";
import type { Navigation } from "./navigation.svelte.ts";

export type Step = "open" | "check" | "read" | "compare" | "report";

interface Message {
  readonly tone: "error" | "warning" | "success";
  readonly text: string;
}

const RESTARTED = "The window stopped unexpectedly and has been restarted. All that it had shown as saved is kept.";

/** Which input and case are open, and which step shows. */
class App {
  step = $state<Step>("open");
  input = $state.raw<Input>();
  case = $state.raw<Case>();
  /** The saved case that is being read from the disk. */
  opening = $state.raw<{ readonly id: string; readonly job: Job }>();
  models = $state.raw<readonly ModelChoice[]>([]);
  model = $state("");
  about = $state.raw<About>();
  message = $state.raw<Message>();

  async start(runCommand: (name: CommandName) => void): Promise<void> {
    bridge.onCommand((command) => {
      if (typeof command === "object") void this.openCase(command.caseId);
      else if (command === "inputChosen") void this.#openChosen();
      else if (command === "demoChosen") void this.#openChosen("Generating the demo study");
      else if (command === "closeWanted") void this.#answerClose();
      else runCommand(command);
    });
    void bridge.request("about", {}).then((outcome) => (this.about = this.valueOrTell(outcome)));
    await this.refresh();
    const started = this.valueOrTell(await bridge.request("start", {}));
    if (started?.inputChosen && !this.input) await this.#openChosen();
    if (started?.crash?.caseId) await this.openCase(started.crash.caseId);
    if (started?.crash) this.message ??= { tone: "warning", text: RESTARTED };
  }

  /** Call after a change of settings. */
  async refresh(): Promise<void> {
    const models = this.valueOrTell(await bridge.request("listModels", {})) ?? [];
    if (JSON.stringify(models) !== JSON.stringify(this.models)) this.model = models.at(0)?.name ?? "";
    this.models = models;
  }

  async choose(kind: Request<"chooseInput">["kind"]): Promise<void> {
    this.valueOrTell(await bridge.request("chooseInput", { kind }));
  }

  async drop(files: readonly File[]): Promise<void> {
    this.valueOrTell(await bridge.drop(files));
  }

  async close(): Promise<void> {
    if (!(await this.leaveCase())) return;
    this.#closeInput();
    await bridge.request("closeInput", {});
  }

  segment(subject: CaseSubject): Promise<void> {
    const seriesIds = mapRoles(subject.series, ({ series }) => series.id);
    return this.#run(subject, { seriesIds, model: this.model, corrections: {} });
  }

  async runAgain(request: RunRequest): Promise<void> {
    if (this.case) await this.#run(this.case.subject, request, this.case.navigation);
  }

  async openCase(id: string): Promise<void> {
    if (id !== this.case?.saver.caseId && id !== this.opening?.id && (await this.leaveCase())) await this.#read(id);
    if (id === this.case?.saver.caseId) this.step = this.case.isAccepted ? "read" : "check";
  }

  /** The only way out of a case: it waits for unsaved work, or asks. False when the reader stays. */
  async leaveCase(): Promise<boolean> {
    if (this.case?.saver.hasUnsaved && !(await questions.mayLeave(this.case.saver))) return false;
    this.case?.close();
    if (this.opening) closeCase(this.opening.job);
    this.case = this.opening = this.message = undefined;
    this.step = "open";
    return true;
  }

  canVisit(step: Step): boolean {
    const read = this.case?.isAccepted === true;
    const hasResult = read && this.case?.run.segmentation !== undefined;
    return { open: true, check: this.case !== undefined, read, compare: hasResult, report: hasResult }[step];
  }

  tell(tone: Message["tone"], text: string): void {
    this.message = { tone, text };
  }

  valueOrTell<T>(outcome: Outcome<T>): T | undefined {
    if (outcome.status === "failed") this.tell("error", outcome.message);
    return outcome.status === "done" ? outcome.value : undefined;
  }

  async #run(subject: CaseSubject, request: RunRequest, navigation?: Navigation): Promise<void> {
    if (!(await this.leaveCase())) return;
    this.case = new Case(subject, request, new Job(), navigation);
    this.case.segment();
    this.step = "check";
  }

  /** A case shows only when all of it has been read. */
  async #read(id: string): Promise<void> {
    const { job } = (this.opening = { id, job: new Job() });
    const reports: Delivery[] = [];
    const opened = this.valueOrTell(await job.run("openCase", { id }, (report) => reports.push(report)));
    const read = opened && new Case(opened.subject, opened.request, job);
    if (opened) read?.restore(id, opened, reports);
    // Taking it in and showing it would together be one long pause.
    await new Promise((resume) => setTimeout(resume));
    if (this.opening?.job !== job) return;
    this.opening = undefined;
    if (!opened) return;
    this.#closeInput();
    this.case = read;
    if (opened.damage) this.tell("error", opened.damage);
  }

  async #openChosen(waitingFor = "Looking for images"): Promise<void> {
    if (!(await this.leaveCase())) return;
    this.#closeInput();
    const input = (this.input = new Input(waitingFor));
    const outcome = await input.scan();
    if (input !== this.input || outcome.status === "done") return;
    await this.close();
    this.valueOrTell(outcome);
  }

  async #answerClose(): Promise<void> {
    void bridge.request("answerClose", { answer: "heard" });
    if (await this.leaveCase()) await bridge.request("answerClose", { answer: "close" });
  }

  #closeInput(): void {
    this.input?.close();
    this.input = undefined;
  }
}

export const app = new App();
