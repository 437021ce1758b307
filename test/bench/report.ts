// npx node test/bench/report.ts [CASE...]
// Times the report of each saved case, or else of the phantom. The first also pays for compiling the code.
import { basename } from "node:path";
import { readWholeCase, uneditedCase } from "../../src/main/store/whole-case.ts";
import { PLAIN } from "../support/ball-case.ts";
import { phantomCase } from "../support/saved-case.ts";

async function timed<T>(title: string, work: () => Promise<T>) {
  const [start, cpuBefore] = [performance.now(), process.cpuUsage()];
  const result = await work();
  const { user, system } = process.cpuUsage(cpuBefore);
  console.log(`${title}: ${Math.round(performance.now() - start)} ms, ${Math.round((user + system) / 1000)} ms of CPU`);
  return result;
}

const { reportOf } = await timed("Loading the code", () => import("../../src/main/export/report/index.ts"));
const folders = process.argv.slice(2);
for (const folder of folders.length > 0 ? folders : [undefined]) {
  const name = basename(folder ?? "phantom");
  const whole = folder ? await timed(`${name}, reading`, () => readWholeCase(folder)) : uneditedCase(phantomCase());
  const { pdf } = await timed(`${name}, measuring and writing`, () =>
    reportOf({ ...whole, signature: undefined }, PLAIN),
  );
  console.log(`${name}: ${Math.round(pdf.length / 1000)} kB`);
}
