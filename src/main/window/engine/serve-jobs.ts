import type { MessagePortMain, ParentPort } from "electron";
import { once } from "node:events";
import { outcomeOf } from "../outcome.ts";
import { JOBS } from "./jobs.ts";
import type { JobContext } from "./job-context.ts";
import type { FromEngine, ToEngine } from "./messages.ts";

/** The engine's side: does each job that the main process sends. The page's port is written to and never read. */
export function serveJobs(main: ParentPort): void {
  const tellMain = (message: FromEngine): void => main.postMessage(message);

  async function serve({ id, name, input }: ToEngine, page: MessagePortMain | undefined): Promise<void> {
    const allReceived = page && once(page, "close");
    page?.start();
    const context: JobContext = {
      report: (report) => page?.postMessage(report),
      onProgress: (progress) => tellMain({ id, progress }),
    };
    const outcome = await outcomeOf<unknown>(() => JOBS[name](input as never, context));
    context.report({ kind: "end" });
    await allReceived;
    tellMain({ id, outcome });
  }

  main.on("message", ({ data, ports }) => void serve(data as ToEngine, ports.at(0)));
}
