import type { Outcome } from "../../core/ipc/contract.ts";
import { filledRoles, MIN_SEQUENCES } from "../../core/roles.ts";
import type { Listing, Series, Study, Thumbnail } from "../../core/study.ts";
import { bridge } from "../bridge/bridge.ts";
import { Job } from "../bridge/job.ts";
import { NO_DECISIONS, type Decisions } from "../open/role-choice.ts";

/** What the reader has opened: its studies as the scan finds them, and the choices made among them. */
export class Input {
  readonly #job = new Job();
  #thumbnails: Record<string, Promise<Thumbnail | undefined>> = {};
  #lastThumbnail = Promise.resolve<Thumbnail | undefined>(undefined);
  #isClosed = false;
  #selectedId = $state<string>();
  listing = $state.raw<Listing>({ studies: [], fileCount: 0, problems: [] });
  isScanning = $state(true);
  decisions = $state.raw<Decisions>(NO_DECISIONS);

  /** What to tell the reader until the first study is found. */
  readonly waitingFor: string;

  constructor(waitingFor: string) {
    this.waitingFor = waitingFor;
  }

  async scan(): Promise<Outcome<void>> {
    const outcome = await this.#job.run("scan", {}, (report) => {
      if (report.kind === "listing") this.listing = report.listing;
    });
    this.isScanning = false;
    return outcome;
  }

  /** The reader's choice, else the first study that can be segmented, else the first. */
  get selected(): Study | undefined {
    const { studies } = this.listing;
    return (
      studies.find(({ id }) => id === this.#selectedId) ??
      studies.find(({ proposal }) => filledRoles(proposal.seriesIds).length >= MIN_SEQUENCES) ??
      studies.at(0)
    );
  }

  select(study: Study): void {
    if (study.id !== this.selected?.id) this.decisions = NO_DECISIONS;
    this.#selectedId = study.id;
  }

  /** A decision pins its study, which the growing list might otherwise replace as the first. */
  decide(study: Study, decisions: Decisions): void {
    this.#selectedId = study.id;
    this.decisions = decisions;
  }

  /** Made one at a time, so that the engine is free for the scan. One made from part of a series is made again. */
  thumbnail({ id, imageCount }: Series): Promise<Thumbnail | undefined> {
    const key = `${id} ${this.isScanning ? "partial" : imageCount}`;
    return (this.#thumbnails[key] ??= this.#lastThumbnail =
      this.#lastThumbnail.then(async () => {
        const outcome = this.#isClosed ? undefined : await bridge.request("thumbnail", { seriesId: id });
        return outcome?.status === "done" ? outcome.value : undefined;
      }));
  }

  close(): void {
    this.#isClosed = true;
    this.#job.abandon();
  }
}
