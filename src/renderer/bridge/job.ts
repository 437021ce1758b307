import type { Outcome, Reply, Request } from "../../core/ipc/contract.ts";
import type { Report } from "../../core/ipc/reports.ts";
import { bridge } from "./bridge.ts";

let lastNumber = 0;

/** A long request. It has a port of its own, so it hears no other job's reports, and none after it is abandoned. */
export class Job {
  readonly number = ++lastNumber;
  readonly #listening = new AbortController();

  /** Every report has arrived by the time that the job is done or has failed. */
  async run<N extends "scan" | "segment" | "openCase" | "segmentBox">(
    name: N,
    request: Omit<Request<N>, "job">,
    onReport: (report: Report) => void,
  ): Promise<Outcome<Reply<N>>> {
    const { signal } = this.#listening;
    const listen = ({ source, data, ports: [port] }: MessageEvent<{ job: number }>): void => {
      if (source !== window || data.job !== this.number) return;
      port.onmessage = ({ data: report }: MessageEvent<Report>) => {
        if (report.kind === "end") port.close();
        else if (!signal.aborted) onReport(report);
      };
      signal.addEventListener("abort", () => port.close());
    };
    window.addEventListener("message", listen, { signal });
    const outcome = await bridge.request(name, { ...request, job: this.number } as Request<N>);
    if (signal.aborted) return { status: "cancelled" };
    this.abandon();
    return outcome;
  }

  abandon(): void {
    this.#listening.abort();
  }
}
