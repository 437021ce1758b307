import type { CommandName } from "../../core/commands.ts";
import { BOTH_NETWORKS, type ModelChoice, type Outcome, type Request } from "../../core/ipc/contract.ts";
import { mapRoles } from "../../core/roles.ts";
import { bridge } from "../bridge/bridge.ts";
import { Case, type CaseSubject } from "./case.svelte.ts";
import { Input } from "./input.svelte.ts";

export type Step = "open" | "check" | "read";

export interface Message {
  readonly tone: "error" | "success";
  readonly text: string;
}

/** Which input and case are open, and which step shows. */
class App {
  step = $state<Step>("open");
  input = $state.raw<Input>();
  case = $state.raw<Case>();
  models = $state.raw<readonly ModelChoice[]>([]);
  model = $state(BOTH_NETWORKS);
  message = $state.raw<Message>();

  async start(runCommand: (name: CommandName) => void): Promise<void> {
    bridge.onCommand((command) => {
      if (command === "inputChosen") void this.#openChosen();
      else if (command === "demoChosen") void this.#openChosen("Generating the demo study");
      else runCommand(command);
    });
    const started = this.#valueOf(await bridge.request("start", {}));
    this.models = started?.models ?? [];
    if (started?.inputChosen && !this.input) await this.#openChosen();
  }

  async choose(kind: Request<"chooseInput">["kind"]): Promise<void> {
    this.#valueOf(await bridge.request("chooseInput", { kind }));
  }

  async drop(files: readonly File[]): Promise<void> {
    this.#valueOf(await bridge.drop(files));
  }

  close(): void {
    this.#letGo();
    void bridge.request("closeInput", {});
  }

  segment(subject: CaseSubject): void {
    this.case?.run.end();
    const seriesIds = mapRoles(subject.series, ({ series }) => series.id);
    this.case = new Case(subject, { seriesIds, model: this.model, corrections: {} });
    this.message = undefined;
    this.step = "check";
  }

  canVisit(step: Step): boolean {
    return { open: true, check: this.case !== undefined, read: this.case?.isAccepted === true }[step];
  }

  async save(): Promise<void> {
    if (!this.case?.isAccepted || this.case.run.outcome?.status !== "done") {
      this.message = {
        tone: "error",
        text: "There are no results to save. Segment a study and accept its check first.",
      };
      return;
    }
    const folder = this.#valueOf(await this.case.run.save());
    if (folder) this.message = { tone: "success", text: `The results were saved in ${folder}` };
  }

  async #openChosen(waitingFor = "Looking for images"): Promise<void> {
    this.#letGo();
    const input = (this.input = new Input(waitingFor));
    const outcome = await input.scan();
    if (input !== this.input || outcome.status === "done") return;
    this.close();
    this.#valueOf(outcome);
  }

  #letGo(): void {
    this.case?.run.end();
    this.input?.close();
    this.case = this.input = this.message = undefined;
    this.step = "open";
  }

  /** Tells the reader of a failure. */
  #valueOf<T>(outcome: Outcome<T>): T | undefined {
    if (outcome.status === "failed") this.message = { tone: "error", text: outcome.message };
    return outcome.status === "done" ? outcome.value : undefined;
  }
}

export const app = new App();
