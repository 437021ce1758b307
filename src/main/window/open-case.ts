import type { MessagePortMain } from "electron";
import type { CaseEvent, Signing } from "../../core/cases/event.ts";
import type { OpenedCase } from "../../core/ipc/contract.ts";
import { Refusal } from "../../core/refusal.ts";
import { mapRoles } from "../../core/roles.ts";
import { openCaseFiles, type CaseFiles } from "../store/case-files.ts";
import { caseFolder } from "../store/case-folder.ts";
import { firstPlace, Journal } from "../store/journal.ts";
import { Lock } from "../store/lock.ts";
import { writeSignedReport } from "../store/signed-reports.ts";
import type { Engine, Listeners } from "./engine/engine.ts";
import type { JobInput } from "./engine/messages.ts";

/** Makes the signed report of the case in `folder`. */
export type MakeSigned = (folder: string) => Promise<{ readonly signing: Signing; readonly pdf: Uint8Array }>;

/** The case on the screen. An engine segments or reads it; from then on this process alone writes to it. */
export class OpenCase {
  readonly job: number;
  readonly #engine: Engine;
  #isCreating = false;
  #folder: string | undefined;
  #lock: Lock | undefined;
  #saved: { readonly files: CaseFiles; readonly journal: Journal } | undefined;
  #lastWork: Promise<unknown> = Promise.resolve();

  constructor(job: number, engine: Engine) {
    this.job = job;
    this.#engine = engine;
  }

  /** Undefined until the case is on the disk. */
  get files(): CaseFiles | undefined {
    return this.#saved?.files;
  }

  segment(prepare: () => Promise<JobInput<"segment">>, listeners: Listeners): Promise<void> {
    return this.#begin(async () => this.#engine.run("segment", await prepare(), listeners));
  }

  open(find: () => Promise<string>, reports: MessagePortMain): Promise<OpenedCase> {
    return this.#begin(async () => {
      // First, as a case from a newer version must not even be locked.
      const files = await openCaseFiles(await find());
      const lock = (this.#lock = await new Lock(files.folder).take());
      const { place, damage, decisions } = await this.#engine.run("readCase", files.folder, { reports });
      this.#engine.end();
      this.#saved = { files, journal: new Journal(lock, place) };
      const { subject, settings } = files.record;
      const request = { ...settings, seriesIds: mapRoles(subject.series, ({ series }) => series.id) };
      const { isChecked, isSigned = false } = place.summary;
      return { subject, request, isChecked, isSigned, decisions, damage };
    });
  }

  /** Makes a case of the run, if that is still to do, and adds the events. */
  save(events: readonly CaseEvent[]): Promise<CaseFiles> {
    return this.#inTurn(async () => {
      const { files, journal } = (this.#saved ??= await this.#create());
      await journal.append(events);
      return files;
    });
  }

  /** No event can come between the making of the report and its entry in the journal. */
  async sign(make: MakeSigned): Promise<void> {
    const { folder } = await this.save([]);
    await this.#inTurn(async () => {
      const { signing, pdf } = await make(folder);
      await writeSignedReport(folder, signing.signature, pdf);
      await this.#saved?.journal.sign(signing);
    });
  }

  /** A run or a reading is cancelled. A write is finished first. */
  close(): Promise<void> {
    if (!this.#isCreating) this.#engine.end();
    return this.#inTurn(async () => {
      this.#engine.end();
      await this.#lock?.release();
    });
  }

  async #create(): Promise<{ files: CaseFiles; journal: Journal }> {
    if (!this.#folder && this.#engine.isEnded) {
      throw new Refusal("Gliometer's engine stopped before it had saved this result. Segment the study again.");
    }
    this.#isCreating = true;
    this.#folder ??= await this.#engine.run("createCase", await caseFolder());
    this.#engine.end();
    const files = await openCaseFiles(this.#folder);
    this.#lock = await new Lock(this.#folder).take();
    return { files, journal: new Journal(this.#lock, firstPlace(files.record)) };
  }

  #begin<T>(work: () => Promise<T>): Promise<T> {
    return this.#inTurn(work).catch((error: unknown) => {
      void this.close();
      throw error;
    });
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = this.#lastWork.then(work);
    this.#lastWork = turn.catch(() => undefined);
    return turn;
  }
}
