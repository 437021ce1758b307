import { app, utilityProcess, type MessagePortMain, type UtilityProcess } from "electron";
import type { Outcome } from "../../../core/ipc/contract.ts";
import type { Progress } from "../../../core/progress.ts";
import { entryPath } from "../../paths.ts";
import { valueOf } from "../outcome.ts";
import type { FromEngine, JobInput, JobName, JobResult, ToEngine } from "./messages.ts";

const CRASHED: Outcome<never> = {
  status: "failed",
  message:
    "Gliometer's engine stopped unexpectedly, perhaps for lack of memory. Your images are unchanged. " +
    "Close other programs and try again.",
};

/**
 * Call before the app is ready. onnxruntime takes memory in aligned blocks of up to 1 GiB. Chromium's dangling-pointer
 * guard adds a few bytes to each, which are rounded up to 2 GiB, and its allocator ends a process that asks for that.
 */
export function allowLargeAllocations(): void {
  app.commandLine.appendSwitch("enable-features", "PartitionAllocBackupRefPtr:enabled-processes/browser-only");
}

export interface Listeners {
  readonly reports?: MessagePortMain;
  readonly onProgress?: (progress: Progress) => void;
}

/** One utility process. Parsing and inference run there, where they can neither freeze nor crash the window. */
export class Engine {
  readonly #process: UtilityProcess;
  readonly #waiting = new Map<number, Listeners & { settle(outcome: Outcome<unknown>): void }>();
  #lastId = 0;
  #ending: Outcome<never> | undefined;

  constructor(serviceName: string) {
    const env = { ...process.env, ORT_DISABLE_TELEMETRY: "1" };
    // Libraries print values from the files that they read, and a desktop keeps a program's output in its logs.
    this.#process = utilityProcess.fork(entryPath("engine"), [], { serviceName, env, stdio: "ignore" });
    this.#process.on("message", (message: FromEngine) => this.#receive(message));
    this.#process.on("exit", () => this.#settleAll(CRASHED));
  }

  get isEnded(): boolean {
    return this.#ending !== undefined;
  }

  async run<N extends JobName>(name: N, input: JobInput<N>, listeners: Listeners = {}): Promise<JobResult<N>> {
    if (this.#ending) return valueOf(this.#ending);
    const message: ToEngine = { id: ++this.#lastId, name, input };
    const outcome = await new Promise<Outcome<unknown>>((settle) => {
      this.#waiting.set(message.id, { ...listeners, settle });
      this.#process.postMessage(message, listeners.reports ? [listeners.reports] : []);
    });
    return valueOf(outcome) as JobResult<N>;
  }

  /** Cancels its jobs and frees its memory. A network blocks its thread, so nothing gentler would be quick. */
  end(): void {
    if (this.#ending) return;
    this.#settleAll({ status: "cancelled" });
    if (!this.#process.kill()) this.#process.once("spawn", () => this.#process.kill());
  }

  #receive(message: FromEngine): void {
    const job = this.#waiting.get(message.id);
    if ("progress" in message) return job?.onProgress?.(message.progress);
    this.#waiting.delete(message.id);
    job?.settle(message.outcome);
  }

  #settleAll(ending: Outcome<never>): void {
    this.#ending ??= ending;
    for (const job of this.#waiting.values()) job.settle(this.#ending);
    this.#waiting.clear();
  }
}

/** Does one job in an engine that then ends, and so gives all its memory back. */
export function runOnce<N extends JobName>(
  engine: Engine,
  name: N,
  input: JobInput<N>,
  listeners?: Listeners,
): Promise<JobResult<N>> {
  return engine.run(name, input, listeners).finally(() => engine.end());
}
