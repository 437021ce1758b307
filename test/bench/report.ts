// npx node test/bench/report.ts [CASE...]
// Times the report of each saved case, or else of the phantom. The first also pays for compiling the code.
import { basename } from "node:path";
import { uneditedCase } from "../../src/main/store/whole-case.ts";
import { PLAIN } from "../support/ball-case.ts";
import { phantomCase, readWholeCase } from "../support/saved-case.ts";
import { timed } from "./timing.ts";

async function told<T>(title: string, work: () => Promise<T>) {
  const { value, ms, cpuMs } = await timed(work);
  console.log(`${title}: ${Math.round(ms)} ms, ${Math.round(cpuMs)} ms of CPU`);
  return value;
}

const { reportOf } = await told("Loading the code", () => import("../../src/main/export/report/index.ts"));
const folders = process.argv.slice(2);
for (const folder of folders.length > 0 ? folders : [undefined]) {
  const name = basename(folder ?? "phantom");
  const whole = folder ? await told(`${name}, reading`, () => readWholeCase(folder)) : uneditedCase(phantomCase());
  const { pdf } = await told(`${name}, measuring and writing`, () =>
    reportOf({ ...whole, signature: undefined }, PLAIN),
  );
  console.log(`${name}: ${Math.round(pdf.length / 1000)} kB`);
}
