import type { MessagePortMain } from "electron";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Request } from "../../core/ipc/contract.ts";
import type { Progress } from "../../core/progress.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Thumbnail } from "../../core/study.ts";
import type { CaseResult } from "../pipeline/run.ts";
import { Engine } from "./engine/engine.ts";

export type Input = readonly string[] | "demo";

/**
 * What the reader has opened, and all the memory that goes with it. One engine lists it and makes its thumbnails.
 * Each run has an engine of its own, so that neither a run nor its cancelling holds up the list.
 */
export class OpenInput {
  readonly #lister = new Engine("Gliometer intake");
  #spare: Engine | undefined;
  #runner: Engine | undefined;
  #finished: { readonly job: number; readonly result: CaseResult } | undefined;
  #demoFolder: string | undefined;

  async scan(input: Input, reports: MessagePortMain): Promise<void> {
    const paths = input === "demo" ? [await this.#writeDemo()] : input;
    await this.#lister.run("scan", paths, { reports });
    // Started while the reader looks over the roles. Should it fail, the run itself will say why.
    this.#spare = startRunner();
    this.#spare.run("warmUp", undefined).catch(() => undefined);
  }

  thumbnail(seriesId: string): Promise<Thumbnail> {
    return this.#lister.run("thumbnail", seriesId);
  }

  async segment(
    { job, seriesIds, model, corrections }: Request<"segment">,
    listeners: { reports: MessagePortMain; onProgress: (progress: Progress) => void },
  ): Promise<void> {
    if (this.#lister.isEnded)
      throw new Refusal("Gliometer's engine has lost the list of series. Open the study again.");
    this.endRun();
    const runner = this.#spare?.isEnded === false ? this.#spare : startRunner();
    [this.#runner, this.#spare] = [runner, undefined];
    try {
      const sources = await this.#lister.run("chooseSources", seriesIds);
      this.#finished = { job, result: await runner.run("segment", { sources, model, corrections }, listeners) };
    } finally {
      runner.end();
    }
  }

  resultOf(job: number): CaseResult {
    if (this.#finished?.job !== job) throw new Refusal("There are no results to save. Segment a study first.");
    return this.#finished.result;
  }

  /** Cancels the run, or forgets its result. */
  endRun(): void {
    this.#runner?.end();
    this.#finished = undefined;
  }

  close(): void {
    this.endRun();
    this.#spare?.end();
    this.#lister.end();
    if (this.#demoFolder) rmSync(this.#demoFolder, { recursive: true, force: true, maxRetries: 3 });
  }

  async #writeDemo(): Promise<string> {
    this.#demoFolder = mkdtempSync(join(tmpdir(), "gliometer-demo-"));
    await this.#lister.run("writeDemo", this.#demoFolder);
    return this.#demoFolder;
  }
}

const startRunner = (): Engine => new Engine("Gliometer segmentation");
