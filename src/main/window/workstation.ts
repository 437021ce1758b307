import type { BrowserWindow } from "electron";
import type { OpenedCase, Reply, Request } from "../../core/ipc/contract.ts";
import { NO_STUDY } from "../../core/notice.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Handlers } from "./answer-requests.ts";
import { Cases } from "./cases.ts";
import { desktopHandlers } from "./desktop.ts";
import { askForPaths } from "./dialogs.ts";
import { followUpHandlers } from "./follow-up.ts";
import { guardClosing } from "./guard-closing.ts";
import { OpenInput, type Input } from "./open-input.ts";
import { commandPage, connectReports } from "./page.ts";
import { offeredModels } from "./preferences.ts";
import { reportHandlers } from "./report.ts";
import { transferHandlers } from "./transfer.ts";
import { deleteCase, readWorklist } from "./worklist.ts";

/** After a second crash within this time the case is left closed, as it may be the cause. */
const CRASH_LOOP_MS = 30_000;

/** The main process's side of the window. Paths come from dialogs, drops and arguments, and stay here. */
export class Workstation {
  readonly handlers: Handlers;
  readonly #window: BrowserWindow;
  readonly #cases: Cases;
  #chosen: Input | undefined;
  #open: OpenInput | undefined;
  #crash: Reply<"start">["crash"];
  #crashedAtMs = -Infinity;

  constructor(window: BrowserWindow) {
    this.#window = window;
    const cases = (this.#cases = new Cases(window));
    this.handlers = {
      start: () => ({ inputChosen: this.#chosen !== undefined, crash: this.#crash }),
      chooseInput: async ({ kind }) => this.offer(kind === "demo" ? kind : await askForPaths(window, kind)),
      scan: ({ job }) => this.#scan(job),
      closeInput: () => this.closeInput(),
      thumbnail: ({ seriesId }) => this.#opened().thumbnail(seriesId),
      listModels: offeredModels,
      segment: (request) => cases.segment(request, this.#open),

      listCases: readWorklist,
      openCase: (request) => this.#openCase(request),
      deleteCase: ({ id }) => cases.closed.then(() => deleteCase(id)),
      saveCase: (request) => cases.save(request),
      segmentBox: (request) => cases.segmentBox(request),
      cancelBox: ({ job }) => cases.cancelBox(job),
      closeCase: ({ caseJob }) => cases.close(caseJob),
      answerClose: guardClosing(window, cases),

      ...followUpHandlers(window, cases),
      ...reportHandlers(window, cases),
      ...transferHandlers(window, cases),
      ...desktopHandlers(window),
    };
  }

  /** The page answers by letting go of the last study and asking for a scan. */
  offer(input: Input): void {
    if (input.length === 0) return;
    this.#chosen = input;
    commandPage(this.#window, input === "demo" ? "demoChosen" : "inputChosen");
  }

  closeInput(): void {
    void this.#cases.close();
    this.#open?.close();
    this.#open = this.#chosen = undefined;
  }

  /** Lets go of all that the page had open, and keeps a word for the page that takes its place. */
  forgetCrashedPage(): void {
    const isLoop = performance.now() - this.#crashedAtMs < CRASH_LOOP_MS;
    this.#crash = { caseId: isLoop ? undefined : this.#cases.openId };
    this.#crashedAtMs = performance.now();
    this.closeInput();
  }

  #opened(): OpenInput {
    if (!this.#open) throw new Refusal(NO_STUDY);
    return this.#open;
  }

  /** The case takes the place of the input, unless it cannot be opened. */
  async #openCase(request: Request<"openCase">): Promise<OpenedCase> {
    const input = this.#open;
    const opened = await this.#cases.open(request);
    input?.close();
    if (this.#open === input) this.#open = undefined;
    return opened;
  }

  #scan(job: number): Promise<void> {
    if (!this.#chosen) throw new Refusal("Choose a folder or some files first.");
    this.#open?.close();
    this.#open = new OpenInput();
    return this.#open.scan(this.#chosen, connectReports(this.#window, job));
  }
}
