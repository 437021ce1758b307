// Times measuring on a tumour of 300 mL, on a speckled one and on hundreds of specks. With --window, also the page's pauses.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Vec3 } from "../../src/core/geometry/vector.ts";
import { LABEL } from "../../src/core/labels.ts";
import { METHODS } from "../../src/core/measure/index.ts";
import { surveyInput } from "../../src/core/measure/measure-case.ts";
import { surveyCase } from "../../src/core/measure/survey.ts";
import { makePhantom } from "../../src/main/demo/phantom.ts";
import { seededRandom } from "../../src/main/demo/random.ts";
import type { NewCase } from "../../src/main/store/create-case.ts";
import { uneditedCase } from "../../src/main/store/whole-case.ts";
import { openSavedCase } from "../e2e/support/cases.ts";
import { handOn, pressKeys } from "../e2e/support/drawing.ts";
import { drawn, sphere, type Shape } from "../support/measuring.ts";
import { caseOf } from "../support/saved-case.ts";
import { longestPause } from "./longest-pause.ts";

const { enhancing, necrosis, oedema } = LABEL;
const CENTRE: Vec3 = [-20, 0, 15];
const random = seededRandom(1);
const inLattice = (at: Vec3) => at.every((place) => (place + 600) % 12 < 4);

const CASES: Record<string, [Shape, number][]> = {
  "ring and second core": [
    [sphere(CENTRE, 83), oedema],
    [sphere(CENTRE, 66), enhancing],
    [sphere(CENTRE, 50), necrosis],
    [sphere([-20, 38, 15], 6), enhancing],
  ],
  speckled: [
    [sphere(CENTRE, 83), oedema],
    [(at) => sphere(CENTRE, 80)(at) && random() < 0.7, enhancing],
  ],
  specks: [[(at) => inLattice(at) && sphere([0, 0, 10], 105)(at), enhancing]],
};

function timeWork(made: NewCase) {
  const whole = uneditedCase(made);
  for (const method of METHODS) {
    const work = surveyCase(surveyInput(whole, method));
    const [start, cpu] = [performance.now(), process.cpuUsage()];
    let [next, longest] = [work.next(), performance.now() - start];
    while (!next.done) {
      const before = performance.now();
      next = work.next();
      longest = Math.max(longest, performance.now() - before);
    }
    const [wall, used] = [performance.now() - start, process.cpuUsage(cpu).user / 1000].map(Math.round);
    const lesions = next.value.lesions.length;
    console.log(
      `  ${method}: ${lesions} lesions in ${wall} ms (CPU ${used} ms), longest step ${Math.round(longest)} ms`,
    );
  }
}

async function timeWindow(made: NewCase) {
  const profile = mkdtempSync(join(tmpdir(), "gliometer-bench-"));
  const { app } = await openSavedCase(profile, made);
  const longestDuring = async (name: string, act: () => Promise<unknown>) =>
    console.log(`  longest pause ${name}: ${await longestPause(app.page, act)}`);
  try {
    await app.page.waitForTimeout(3000);
    await longestDuring("opening the measurements", () => pressKeys(app, "q"));
    await longestDuring("changing the method", () => app.page.getByRole("combobox").selectOption({ index: 1 }));
    await longestDuring("going back to the contours", () => pressKeys(app, "e"));
    const hand = await handOn(app, "axial");
    await longestDuring("after a stroke", () => hand.draw([-20, -5, 10].map((right) => [right, 0])));
  } finally {
    await app.close();
    rmSync(profile, { recursive: true, force: true });
  }
}

const { images, brain } = makePhantom({ tumours: [] });
for (const [name, shapes] of Object.entries(CASES)) {
  const made = caseOf({ images, brain, labels: drawn(shapes, brain.grid) });
  console.log(`${name}, ${uneditedCase(made).current.volumesMl.whole} mL`);
  await (process.argv.includes("--window") ? timeWindow(made) : timeWork(made));
}
