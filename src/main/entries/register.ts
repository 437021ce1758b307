import { parentPort, workerData } from "node:worker_threads";
import { runElastix, type RoughJob } from "../pipeline/align/run-elastix.ts";

const results = [];
for (const job of workerData as readonly RoughJob[]) results.push(await runElastix(job));
parentPort?.postMessage(results);
