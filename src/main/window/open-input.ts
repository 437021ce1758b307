import type { MessagePortMain } from "electron";
import type { Request } from "../../core/ipc/contract.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Thumbnail } from "../../core/study.ts";
import { makeDemoFolder, removeDemoFolder } from "./demo-folder.ts";
import { Engine } from "./engine/engine.ts";
import type { ChosenInput } from "./engine/input-jobs.ts";

export type Input = readonly string[] | "demo";

export const startRunner = (): Engine => new Engine("Gliometer segmentation");

/**
 * What the reader has opened, and all the memory that goes with it. One engine lists it and makes its thumbnails.
 * Each run has an engine of its own, so that neither a run nor its cancelling holds up the list.
 */
export class OpenInput {
  readonly #lister = new Engine("Gliometer intake");
  #spare: Engine | undefined;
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

  chooseSeries({ studyId, seriesIds }: Request<"segment">): Promise<ChosenInput> {
    if (this.#lister.isEnded) {
      throw new Refusal("Gliometer's engine has lost the list of series. Open the study again.");
    }
    return this.#lister.run("chooseSeries", { studyId, seriesIds });
  }

  takeRunner(): Engine {
    const runner = this.#spare?.isEnded === false ? this.#spare : startRunner();
    this.#spare = undefined;
    return runner;
  }

  close(): void {
    this.#spare?.end();
    this.#lister.end();
    removeDemoFolder(this.#demoFolder);
  }

  async #writeDemo(): Promise<string> {
    this.#demoFolder = makeDemoFolder();
    await this.#lister.run("writeDemo", this.#demoFolder);
    return this.#demoFolder;
  }
}
