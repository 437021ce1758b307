import { constants } from "node:fs";
import { stat } from "node:fs/promises";
import { join } from "node:path";
import type { CaseEvent, JournalEvent, Signing } from "../../core/cases/event.ts";
import { summaryAfter, type Summary } from "../../core/cases/summary.ts";
import { messageOf, Refusal } from "../../core/refusal.ts";
import { refuse, withFile, writeThrough } from "./disk.ts";
import { encodeEntry } from "./journal-format.ts";
import { FILES } from "./layout.ts";
import type { Lock } from "./lock.ts";
import type { CaseRecord } from "./schema.ts";

const SIGNING_WAITS = "The signing will be finished once the case can be saved, unless you close it first.";

/** Where a journal goes on. */
export interface JournalPlace {
  readonly sizeBytes: number;
  readonly nextNumber: number;
  readonly summary: Summary;
}

export const firstPlace = ({ result: { lesions, volumesMl } }: CaseRecord): JournalPlace => ({
  sizeBytes: 0,
  nextNumber: 1,
  summary: { isChecked: false, edits: 0, unreviewedLesions: lesions.length, volumesMl },
});

/** The one writer of a case. It only ever appends, so that no fault can reach what is already saved. */
export class Journal {
  readonly #lock: Lock;
  readonly #path: string;
  #place: JournalPlace;
  /** What a failed write tried to add. Some of it may be there. */
  #doubtfulBytes = 0;
  #hasFailed = false;
  /** A signing whose write failed. It may be on the disk, so no other event can have its number. */
  #owed: Signing[] = [];

  /** `place` must have been read while `lock` was held. */
  constructor(lock: Lock, place: JournalPlace) {
    this.#lock = lock;
    this.#path = join(lock.folder, FILES.journal);
    this.#place = place;
  }

  /**
   * Resolves when the events are on the disk. One call at a time; after a failure, the next must begin with the same
   * events.
   */
  async append(events: readonly CaseEvent[]): Promise<void> {
    if (this.#owed.length + events.length === 0) return;
    this.#hasFailed = true;
    await this.#write([...this.#owed, ...events]).catch(refuse("The changes cannot be saved."));
    this.#hasFailed = false;
    this.#owed = [];
  }

  /** If this fails, the next `append` finishes it. */
  async sign(signing: Signing): Promise<void> {
    if (this.#hasFailed) throw new Refusal("Nothing is signed until the case has been saved.");
    this.#owed = [signing];
    await this.append([]).catch((cause: unknown) => {
      throw new Refusal(`${messageOf(cause)} ${SIGNING_WAITS}`, { cause });
    });
  }

  async #write(events: readonly JournalEvent[]): Promise<void> {
    const sizeBytes = await this.#confirmSoleWriter();
    let { nextNumber, summary } = this.#place;
    const time = new Date().toISOString();
    const bytes = Buffer.concat(
      events.map((event) => {
        summary = summaryAfter(summary, event);
        return encodeEntry({ number: nextNumber++, time, event, summary });
      }),
    );
    this.#place = { ...this.#place, sizeBytes };
    this.#doubtfulBytes = bytes.length;
    // Opened by name each time: writing to a file that has been deleted would succeed, and save nothing.
    await withFile(this.#path, constants.O_WRONLY | constants.O_APPEND, (file) => writeThrough(file, bytes));
    this.#place = { sizeBytes: sizeBytes + bytes.length, nextNumber, summary };
    this.#doubtfulBytes = 0;
  }

  /** Returns the journal's size. A lock lapses while its computer sleeps, and someone else may have written since. */
  async #confirmSoleWriter(): Promise<number> {
    if (!(await this.#lock.isHeld())) {
      this.#doubtfulBytes = 0;
      await this.#lock.take();
    }
    const { size } = await stat(this.#path);
    const grown = size - this.#place.sizeBytes;
    if (grown < 0 || grown > this.#doubtfulBytes) {
      throw new Refusal("The case has been changed elsewhere since it was opened here. Close it, then open it again.");
    }
    return size;
  }
}
