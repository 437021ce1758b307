// Times the built window: `npm run build && xvfb-run -s "-screen 0 1920x1200x24" npx node test/bench/window.ts [FOLDER...]`.
// Without folders it takes the demo study, and the same with a contrast T1 of 512 x 512 x 300.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { makePhantom } from "../../src/main/demo/phantom.ts";
import { writePhantomStudy } from "../../src/main/demo/write-study.ts";
import { launch, type Workstation } from "../e2e/support/launch.ts";
import { timed } from "./timing.ts";

const millisecondsOf = async (work: () => Promise<unknown>) => Math.round((await timed(work)).ms);

/** The longest that a process has kept a 5 ms timer waiting since the last call. Runs inside that process. */
function longestPauseMs() {
  const watch = (globalThis.pauseWatch ??= { last: performance.now(), longest: 0 });
  watch.timer ??= setInterval(() => {
    watch.longest = Math.max(watch.longest, performance.now() - watch.last - 5);
    watch.last = performance.now();
  }, 5);
  const { longest } = watch;
  watch.longest = 0;
  return Math.round(longest);
}

/** From a wheel notch to the new slice on the screen. Runs in the page. */
async function medianScrollMs(view: Element) {
  const times = [];
  for (let notch = 0; notch < 21; notch++) {
    const began = performance.now();
    view.dispatchEvent(new WheelEvent("wheel", { deltaY: notch < 10 ? 120 : -120 }));
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    times.push(performance.now() - began);
  }
  return Math.round(times.sort((a, b) => a - b)[10]);
}

async function cancelMs(app: Workstation) {
  await app.button("Open").click();
  await app.button("Segment").click();
  await app.page.getByRole("status").getByText("Searching for tumour").waitFor();
  return millisecondsOf(async () => {
    await app.button("Cancel").click();
    while ((await app.engines("segmentation")).length > 0) await sleep(10);
  });
}

async function measure(folder: string) {
  const app = await launch();
  const { page, electron } = app;
  await app.resize(1920, 1080);
  await app.answerDialog(folder);
  const pauses = () => Promise.all([page.evaluate(longestPauseMs), electron.evaluate(longestPauseMs)]);
  await pauses();
  const firstThumbnail = await millisecondsOf(async () => {
    await app.button(/Open a folder/).click();
    await page.getByTestId("thumbnail").first().waitFor();
  });
  await app.button("Segment").click({ trial: true });
  const firstImage = await millisecondsOf(async () => {
    await app.button("Segment").click();
    await page.getByTestId("mark-left").first().waitFor();
  });
  const toVolumes = await millisecondsOf(async () => {
    await app.button("Accept and read").click();
    await app.section("Volumes").waitFor();
  });
  const scroll = await page.getByRole("img", { name: "axial view" }).evaluate(medianScrollMs);
  const [pagePause, mainPause] = await pauses();
  const cancel = await cancelMs(app);
  await app.close();
  return { firstThumbnail, firstImage, volumes: firstImage + toVolumes, scroll, pagePause, mainPause, cancel };
}

const scratch = mkdtempSync(join(tmpdir(), "gliometer-bench-"));
const folders = process.argv.slice(2).map((folder) => resolve(folder));
if (folders.length === 0) {
  const phantom = makePhantom();
  const t1c = { size: [512, 512, 300], spacingMm: [0.47, 0.47, 0.6] } as const;
  folders.push(join(scratch, "demo"), join(scratch, "512x512x300"));
  await writePhantomStudy(folders[0], phantom);
  await writePhantomStudy(folders[1], phantom, { protocols: { t1c } });
}
const results: Record<string, object> = {};
for (const folder of folders) results[basename(folder)] = await measure(folder);
rmSync(scratch, { recursive: true });
console.log("Milliseconds, in a 1920 x 1080 window:");
console.table(results);
