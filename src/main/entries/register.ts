import { parentPort, workerData } from "node:worker_threads";
import type { RoughJob } from "../pipeline/align/run-elastix.ts";

// While WebAssembly compiles, nothing else keeps this thread's event loop alive. Node 20 then blocks until V8's
// background tasks end, and one of those may be waiting for this very thread to collect garbage: a deadlock.
// So the port is held open before elastix loads, and the parent ends the thread.
parentPort?.ref();
const { runElastix } = await import("../pipeline/align/run-elastix.ts");

const results = [];
for (const job of workerData as readonly RoughJob[]) results.push(await runElastix(job));
parentPort?.postMessage(results);
