// Times the follow-up of a real case with 10 priors: npx node test/bench/follow-up.ts [CASE_FOLDER_TO_KEEP]
// With "validation", it checks the registration on the validation cases instead; with "library", it finds a patient
// among 1,000 cases.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { NO_PLAN } from "../../src/core/follow-up/follow-up.ts";
import { invert, type Rigid } from "../../src/core/geometry/affine.ts";
import { followUpOf } from "../../src/main/follow-up/index.ts";
import { readLibrary } from "../../src/main/follow-up/read-library.ts";
import { registerCases } from "../../src/main/follow-up/register-cases.ts";
import { nonZero } from "../../src/main/pipeline/align/masks.ts";
import { registerPrior } from "../../src/main/pipeline/align/register-prior.ts";
import type { NewCase } from "../../src/main/store/create-case.ts";
import { moved, worstErrorMm } from "../support/alignment.ts";
import { caseNames, readCase, VALIDATION } from "../support/cases.ts";
import { appendEvents, blankCase, readWholeCase, withPatient, writeSavedCase } from "../support/saved-case.ts";
import { shrunkCase } from "../support/shrunk-case.ts";
import { lying, saveVisit } from "../support/time-series.ts";
import { median } from "./timing.ts";

/** How far each prior's tumour is drawn in: a response, and then slow growth. */
const STRENGTHS = [0.1, 0.45, 0.6, 0.65, 0.6, 0.55, 0.5, 0.4, 0.35, 0.25];

async function timed<T>(work: () => Promise<T>) {
  const [began, cpu] = [performance.now(), process.cpuUsage()];
  const value = await work();
  const { user, system } = process.cpuUsage(cpu);
  return { value, seconds: (performance.now() - began) / 1000, cpuSeconds: (user + system) / 1e6 };
}

/** In a process of its own, so that the peak is that of this work alone. */
async function summarise(folder: string) {
  const whole = await readWholeCase(folder);
  const before = process.memoryUsage.rss();
  let peak = before;
  const sampling = setInterval(() => (peak = Math.max(peak, process.memoryUsage.rss())), 5);
  const { value, seconds, cpuSeconds } = await timed(() => followUpOf(whole));
  clearInterval(sampling);
  console.log(`Summary of ${value?.points.length} studies (${value?.response?.category}):`);
  console.log(
    `  ${seconds.toFixed(2)} s, CPU ${cpuSeconds.toFixed(2)} s, ${Math.round((peak - before) / 2 ** 20)} MB more`,
  );
}

async function register(library: string) {
  const real = await readCase(join(VALIDATION, "Brats18_TCIA02_370_1"));
  const { folder } = await saveVisit(library, shrunkCase(real), "2025-11-15");
  const motions: Record<string, Rigid> = {};
  const runs = [];
  for (const [n, strength] of STRENGTHS.entries()) {
    const motion = lying([Math.sin(n), Math.cos(2 * n), 0.5], 4 + n, [3 * n, -20, 8]);
    const prior = await saveVisit(
      library,
      shrunkCase(real, strength, motion),
      `2025-${String(n + 1).padStart(2, "0")}-15`,
    );
    const run = await timed(() => registerCases(folder, prior.folder));
    motions[basename(prior.folder)] = run.value!;
    runs.push({ ...run, errorMm: worstErrorMm(moved(nonZero(real.images.t1c), motion), run.value!, invert(motion)) });
  }
  const [seconds, cpu] = [runs.map((run) => run.seconds), runs.map((run) => run.cpuSeconds)].map(median);
  const errors = runs.map(({ errorMm }) => errorMm.toFixed(1)).join(", ");
  console.log(`Registering one prior: median ${seconds.toFixed(2)} s, CPU ${cpu.toFixed(2)} s; errors ${errors} mm`);
  const plan = {
    ...NO_PLAN,
    decidedAt: new Date().toISOString(),
    baselines: [{ caseId: Object.keys(motions)[0], date: "2025-01-15" }],
  };
  await appendEvents(folder, [{ kind: "decided", decisions: { followUp: { motions, plan } } }]);
  return folder;
}

/** Each validation case against its own earlier self, and against the next case. */
async function tryValidation() {
  const motion = lying([1, -0.6, 0.5], 20, [30, -200, 15]);
  const visitOf = ({ images, alignment }: NewCase) => ({
    role: "t1c" as const,
    image: images.t1c!,
    brain: alignment.brain,
  });
  const names = await caseNames();
  for (const [n, name] of names.entries()) {
    const [real, other] = await Promise.all(
      [name, names[(n + 1) % names.length]].map((one) => readCase(join(VALIDATION, one))),
    );
    const [current, prior, stranger] = [shrunkCase(real), shrunkCase(real, 0.4, motion), shrunkCase(other)].map(
      visitOf,
    );
    const found = await registerPrior(current, prior);
    const error = found ? `${worstErrorMm(prior.brain, found, invert(motion)).toFixed(1)} mm` : "refused";
    console.log(
      `${name}: its prior ${error}; the next case ${(await registerPrior(current, stranger)) ? "accepted" : "refused"}`,
    );
  }
}

/** Each stranger's journal is about 0.5 MB. */
async function findPatient() {
  const library = mkdtempSync(join(tmpdir(), "gliometer-bench-"));
  const own = await writeSavedCase(library, blankCase());
  const stranger = await writeSavedCase(library, withPatient(blankCase(), "Stranger", "stranger"));
  const typed = {
    kind: "decided",
    decisions: { wording: { findings: { text: "word ".repeat(400), figures: "" } } },
  } as const;
  await appendEvents(stranger, [
    { kind: "decided", decisions: { followUp: { steroids: "none" } } },
    ...Array(220).fill(typed),
  ]);
  for (let n = 2; n < 1000; n++) cpSync(stranger, join(library, `${n}.case`), { recursive: true });
  const { value, seconds, cpuSeconds } = await timed(() => readLibrary(library, [basename(own)]));
  console.log(
    `Finding a patient among ${value.cases.length} cases: ${seconds.toFixed(2)} s, CPU ${cpuSeconds.toFixed(2)} s`,
  );
  rmSync(library, { recursive: true });
}

const [given] = process.argv.slice(2);
if (given === "validation") await tryValidation();
else if (given === "library") await findPatient();
else if (given?.endsWith(".case")) await summarise(given);
else {
  const library = given ?? mkdtempSync(join(tmpdir(), "gliometer-bench-"));
  execFileSync(process.execPath, [import.meta.filename, await register(library)], { stdio: "inherit" });
  if (!given) rmSync(library, { recursive: true });
}
