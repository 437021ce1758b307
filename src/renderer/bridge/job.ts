import type { Volume } from "../../core/image/volume.ts";
import type { Outcome, Reply, Request } from "../../core/ipc/contract.ts";
import type { Report } from "../../core/ipc/reports.ts";
import { joinSlabs } from "../../core/ipc/slabs.ts";
import type { ByRole, Role } from "../../core/roles.ts";
import { bridge } from "./bridge.ts";

/** A report, where a sequence's slabs have been joined as they came. */
export type Delivery =
  Exclude<Report, { kind: "slab" }> | { readonly kind: "sequence"; readonly role: Role; readonly volume: Volume };

let lastNumber = 0;

/** A long request. It has a port of its own, so it hears no other job's reports, and none after it is abandoned. */
export class Job {
  readonly number = ++lastNumber;
  readonly #listening = new AbortController();

  /** Every report has arrived by the time that the job is done or has failed. */
  async run<N extends "scan" | "segment" | "openCase" | "segmentBox" | "readPrior">(
    name: N,
    request: Omit<Request<N>, "job">,
    onReport: (report: Delivery) => void,
  ): Promise<Outcome<Reply<N>>> {
    const { signal } = this.#listening;
    const joiners: ByRole<ReturnType<typeof joinSlabs>> = {};
    const deliver = (report: Report): void => {
      if (report.kind !== "slab") return onReport(report);
      const volume = (joiners[report.role] ??= joinSlabs())(report.slab);
      if (volume) onReport({ kind: "sequence", role: report.role, volume });
    };
    const listen = ({ source, data, ports: [port] }: MessageEvent<{ job: number }>): void => {
      if (source !== window || data.job !== this.number) return;
      port.onmessage = ({ data: report }: MessageEvent<Report>) => {
        if (report.kind === "end") port.close();
        else if (!signal.aborted) deliver(report);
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
