import type { BrowserWindow } from "electron";
import { basename } from "node:path";
import type { OpenedCase, Request } from "../../core/ipc/contract.ts";
import { Refusal } from "../../core/refusal.ts";
import type { CaseFiles } from "../store/case-files.ts";
import { caseFolder } from "../store/case-folder.ts";
import { findCase } from "../store/library.ts";
import { chooseSource, type LastCase } from "./choose-source.ts";
import { Engine } from "./engine/engine.ts";
import { OpenCase, type MakeSigned } from "./open-case.ts";
import { startRunner, type OpenInput } from "./open-input.ts";
import { connectReports, withProgress } from "./page.ts";
import { chooseNetworks, networksLike } from "./preferences.ts";

/** What the page can do with a case. One is open at a time. */
export class Cases {
  readonly #window: BrowserWindow;
  #open: OpenCase | undefined;
  #closing: Promise<unknown> = Promise.resolve();
  /** The input that was open when the open case began. */
  #input: OpenInput | undefined;
  #last: LastCase | undefined;
  #box: { readonly job: number; readonly engine: Engine } | undefined;

  constructor(window: BrowserWindow) {
    this.#window = window;
  }

  get isOpen(): boolean {
    return this.#open !== undefined;
  }

  /** Resolves when the cases that were closed have freed their locks. */
  get closed(): Promise<unknown> {
    return this.#closing;
  }

  get openId(): string | undefined {
    return this.#open?.files && basename(this.#open.files.folder);
  }

  /** Always makes a new case, so no run can overwrite an edit. */
  segment(request: Request<"segment">, input: OpenInput | undefined): Promise<void> {
    void this.close();
    const last = this.#last;
    this.#input = input;
    const open = (this.#open = new OpenCase(request.job, input?.takeRunner() ?? startRunner()));
    const prepare = async () => {
      const networks = await chooseNetworks(request.model);
      return { request, networks, source: await chooseSource(request, input, last) };
    };
    return withProgress(this.#window, request.job, (listeners) => open.segment(prepare, listeners));
  }

  open({ job, id }: Request<"openCase">): Promise<OpenedCase> {
    const closing = this.close();
    this.#input = undefined;
    this.#open = new OpenCase(job, new Engine("Gliometer cases"));
    const find = async (): Promise<string> => {
      await closing;
      return findCase(await caseFolder(), id);
    };
    return this.#open.open(find, connectReports(this.#window, job));
  }

  async save({ caseJob, events }: Request<"saveCase">): Promise<string> {
    return basename((await this.#opened(caseJob).save(events)).folder);
  }

  /** Resolves when all that the page has sent is on the disk. */
  saved(caseJob: number): Promise<CaseFiles> {
    return this.#opened(caseJob).save([]);
  }

  sign(caseJob: number, make: MakeSigned): Promise<void> {
    return this.#opened(caseJob).sign(make);
  }

  segmentBox({ job, caseJob, box }: Request<"segmentBox">): Promise<void> {
    this.#box?.engine.end();
    const { engine } = (this.#box = { job, engine: startRunner() });
    return withProgress(this.#window, job, async (listeners) => {
      const { folder, record } = await this.saved(caseJob);
      await engine.run("segmentBox", { folder, box, networks: await networksLike(record.settings.model) }, listeners);
    }).finally(() => engine.end());
  }

  cancelBox(job: number): void {
    if (this.#box?.job === job) this.#box.engine.end();
  }

  /** Closes the case of `caseJob`, or whichever is open. Resolves when its lock is free. */
  async close(caseJob = this.#open?.job): Promise<void> {
    if (this.#open && this.#open.job === caseJob) {
      this.#box?.engine.end();
      if (this.#open.files) this.#last = { folder: this.#open.files.folder, input: this.#input };
      this.#closing = Promise.all([this.#closing, this.#open.close()]).then(() => undefined);
      this.#open = undefined;
    }
    await this.#closing;
  }

  #opened(caseJob: number): OpenCase {
    if (this.#open?.job !== caseJob) throw new Refusal("This case is not open. Segment a study, or open a case.");
    return this.#open;
  }
}
