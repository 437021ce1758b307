import { once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { expect, test } from "vitest";
import { formatVolume } from "../../src/core/volumes.ts";
import { seededRandom } from "../../src/main/demo/random.ts";
import { blankCase, readSavedCase, writeSavedCase } from "../support/saved-case.ts";
import { scratchFolders } from "../support/scratch.ts";
import { libraryOf, reopen, takeBrush } from "./support/cases.ts";
import { launch, type Workstation } from "./support/launch.ts";
import { volumesShown } from "./support/screen.ts";

const profile = scratchFolders()();
const random = seededRandom(4);

/** In each frame that says "Saved", the page logs how many edits the reader has finished. */
function witness() {
  let finished = 0;
  addEventListener("pointerup", () => finished++);
  addEventListener("keydown", ({ key }) => key === "z" && finished++);
  const watch = () => {
    if (document.querySelector("[data-testid=save-state]")?.textContent?.trim() === "Saved") console.log(finished);
    requestAnimationFrame(watch);
  };
  watch();
}

/** Dabs a fresh place with one label after another, and undoes, until the whole app is killed at a random moment. */
async function editUntilKilled(app: Workstation, round: number) {
  const counts = { begun: 0, shownAsSaved: 0 };
  const dab = await takeBrush(app);
  app.page.on("console", (message) => (counts.shownAsSaved = Number(message.text()) || counts.shownAsSaved));
  await app.page.evaluate(witness);
  const [across, down] = [0.26 + 0.12 * (round % 5), 0.32 + 0.12 * Math.floor(round / 5)];
  const editing = (async () => {
    for (;;) {
      for (const key of ["1", "2", "z", "3"]) {
        counts.begun++;
        await app.page.keyboard.press(`Control+${key}`);
        if (key !== "z") await dab(across, down);
      }
    }
  })().catch(() => undefined);
  await expect.poll(() => counts.shownAsSaved, { timeout: 60_000, interval: 5 }).toBeGreaterThan(0);
  await delay(random() * 400);
  const main = app.electron.process();
  // Playwright starts the app in a process group of its own.
  process.kill(-main.pid!, "SIGKILL");
  await Promise.all([once(main, "exit"), editing]);
  return counts;
}

test("a kill at 20 random moments of editing loses nothing that was shown as saved", async () => {
  const folder = await writeSavedCase(libraryOf(profile), blankCase());
  let before = await readSavedCase(folder);
  for (let round = 0; round <= 20; round++) {
    const app = await launch([], [], profile);
    await reopen(app, "Phantom, Saved");
    expect((await volumesShown(app))["Whole tumour"]).toBe(formatVolume(before.place.summary.volumesMl.whole));
    if (round === 20) return app.close();

    const { begun, shownAsSaved } = await editUntilKilled(app, round);
    const after = await readSavedCase(folder);
    expect(after.damage).toBeUndefined();
    expect(after.steps.slice(0, before.steps.length)).toEqual(before.steps);
    expect(after.steps.length - before.steps.length).toBeGreaterThanOrEqual(shownAsSaved);
    expect(after.steps.length - before.steps.length).toBeLessThanOrEqual(begun);
    before = after;
  }
});
