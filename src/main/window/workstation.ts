import { MessageChannelMain, type BrowserWindow, type MessagePortMain } from "electron";
import { CHANNELS } from "../../core/ipc/channels.ts";
import { BOTH_NETWORKS, type Command, type ModelChoice, type Request } from "../../core/ipc/contract.ts";
import { STAGES, type Progress } from "../../core/progress.ts";
import { Refusal } from "../../core/refusal.ts";
import { listModels } from "../pipeline/networks/manifest.ts";
import type { Handlers } from "./answer-requests.ts";
import { askForPaths } from "./dialogs.ts";
import { Engine } from "./engine/engine.ts";
import { OpenInput, type Input } from "./open-input.ts";
import { makeResultsFolder } from "./results-folder.ts";

const NO_PROGRESS_BAR = -1;

/** The main process's side of the window. Paths come from dialogs, drops and arguments, and stay here. */
export class Workstation {
  readonly #window: BrowserWindow;
  #models: readonly ModelChoice[] = [];
  #chosen: Input | undefined;
  #open: OpenInput | undefined;

  constructor(window: BrowserWindow) {
    this.#window = window;
  }

  readonly handlers: Handlers = {
    start: async () => {
      this.#models = await listModels();
      return { models: this.#models, inputChosen: this.#chosen !== undefined };
    },
    chooseInput: ({ kind }) => this.#chooseInput(kind),
    scan: ({ job }) => this.#scan(job),
    closeInput: () => this.closeInput(),
    thumbnail: ({ seriesId }) => this.#opened().thumbnail(seriesId),
    segment: (request) => this.#segment(request),
    endRun: () => this.#open?.endRun(),
    save: ({ job }) => this.#save(job),
  };

  command(command: Command): void {
    this.#window.webContents.send(CHANNELS.command, command);
  }

  /** The page answers by letting go of the last study and asking for a scan. */
  offer(input: Input): void {
    if (input.length === 0) return;
    this.#chosen = input;
    this.command(input === "demo" ? "demoChosen" : "inputChosen");
  }

  async #chooseInput(kind: Request<"chooseInput">["kind"]): Promise<void> {
    this.offer(kind === "demo" ? kind : await askForPaths(this.#window, kind));
  }

  closeInput(): void {
    this.#open?.close();
    this.#open = this.#chosen = undefined;
  }

  #opened(): OpenInput {
    if (!this.#open) throw new Refusal("No study is open. Open one first.");
    return this.#open;
  }

  #scan(job: number): Promise<void> {
    if (!this.#chosen) throw new Refusal("Choose a folder or some files first.");
    this.#open?.close();
    this.#open = new OpenInput();
    return this.#open.scan(this.#chosen, this.#connectReports(job));
  }

  async #segment(request: Request<"segment">): Promise<void> {
    // The pipeline would also take a model folder's path, which the page must not be able to name.
    const isBundled = request.model === BOTH_NETWORKS || this.#models.some(({ name }) => name === request.model);
    if (!isBundled) throw new Refusal("Choose one of the models that Gliometer offers.");
    const onProgress = ({ stage, fraction }: Progress): void =>
      this.#window.setProgressBar((STAGES.indexOf(stage) + fraction) / STAGES.length);
    try {
      await this.#opened().segment(request, { reports: this.#connectReports(request.job), onProgress });
    } finally {
      if (!this.#window.isDestroyed()) this.#window.setProgressBar(NO_PROGRESS_BAR);
    }
  }

  async #save(job: number): Promise<string | undefined> {
    const result = this.#opened().resultOf(job);
    const chosen = (await askForPaths(this.#window, "results")).at(0);
    if (!chosen) return undefined;
    const folder = await makeResultsFolder(chosen);
    const writer = new Engine("Gliometer export");
    await writer.run("save", { folder, result }).finally(() => writer.end());
    return folder;
  }

  /** Gives the page one end of a new channel, and returns the other for the engine. */
  #connectReports(job: number): MessagePortMain {
    const { port1, port2 } = new MessageChannelMain();
    this.#window.webContents.postMessage(CHANNELS.reports, job, [port1]);
    return port2;
  }
}
