import type { Outcome } from "../../core/ipc/contract.ts";
import { messageOf } from "../../core/refusal.ts";

/** The job's engine was ended on purpose. */
class Cancelled extends Error {}

export async function outcomeOf<T>(work: () => T | Promise<T>): Promise<Outcome<T>> {
  try {
    return { status: "done", value: await work() };
  } catch (error) {
    return error instanceof Cancelled ? { status: "cancelled" } : { status: "failed", message: messageOf(error) };
  }
}

export function valueOf<T>(outcome: Outcome<T>): T {
  if (outcome.status === "done") return outcome.value;
  throw outcome.status === "failed" ? new Error(outcome.message) : new Cancelled();
}
