import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { STAGE_NAMES, STAGES } from "../../src/core/progress.ts";
import { CLI } from "../support/cli.ts";

const REPORT_MEMORY = `data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))`;

/** Times the built command from start to exit, and its stages by when it names them. */
export async function timedRun(args: string[]) {
  const began = performance.now();
  const child = spawn(process.execPath, ["--import", REPORT_MEMORY, CLI, ...args, "--json"]);
  const stages: Record<string, number> = {};
  let [stage, since, peakMb, stdout] = ["start", began, 0, ""];
  const next = (name: string) => {
    stages[stage] = (stages[stage] ?? 0) + (performance.now() - since) / 1000;
    [stage, since] = [name, performance.now()];
  };
  child.stdout.on("data", (text) => (stdout += text));
  createInterface(child.stderr).on("line", (line) => {
    const named = STAGES.find((each) => line.startsWith(STAGE_NAMES[each]));
    if (named) next(named);
    if (line.startsWith("peak ")) peakMb = Number(line.slice(5)) / 1024;
  });
  const [code] = await once(child, "close");
  if (code !== 0) throw new Error(stdout);
  next("end");
  return { seconds: (performance.now() - began) / 1000, stages, peakMb, result: JSON.parse(stdout) };
}
