// The page's longest tasks in the Compare step of the built window, with a real case and two priors:
// npx node test/bench/follow-up-window.ts
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { libraryOf } from "../e2e/support/cases.ts";
import { choose, compareCase, isIdle } from "../e2e/support/compare.ts";
import { launch } from "../e2e/support/launch.ts";
import { readCase, VALIDATION } from "../support/cases.ts";
import { shrunkCase } from "../support/shrunk-case.ts";
import { lying, saveVisit } from "../support/time-series.ts";
import { longestPause } from "./longest-pause.ts";

const profile = mkdtempSync(join(tmpdir(), "gliometer-bench-"));
const real = await readCase(join(VALIDATION, "Brats18_TCIA02_370_1"));
await saveVisit(libraryOf(profile), shrunkCase(real, 0.1, lying([1, 0.3, -0.5], 9, [4, -3, 5])), "2025-06-02");
await saveVisit(libraryOf(profile), shrunkCase(real, 0.5, lying([0, 1, 0.6], 7, [-5, 3, -3])), "2025-09-01");
await saveVisit(libraryOf(profile), shrunkCase(real), "2025-11-20");

const app = await launch([], [], profile);
const { page } = app;
const step = (name: string) => page.getByRole("navigation").getByRole("button", { name }).click();
const mapShown = () => page.getByTestId("change-key").waitFor();
await compareCase(app, "20 Nov 2025");
await step("Read");
const acts = {
  "Entering the step": () =>
    step("Compare")
      .then(mapShown)
      .then(() => isIdle(app)),
  "Choosing the baseline": () => choose(app, "Baseline", "2 Jun 2025"),
  "Another prior": () => app.section("Timeline").getByRole("button", { name: "2 Jun 2025" }).click().then(mapShown),
  "Another region": () => choose(app, "Region of the map", "Whole tumour"),
  "Another plane": () => app.button("Coronal").click(),
  "Another sequence": () => app.button("FLAIR").click(),
  Scrolling: () =>
    app
      .section("Current")
      .getByRole("img", { name: "view" })
      .hover()
      .then(() => page.mouse.wheel(0, 120)),
  "Another method": () => choose(app, "Measure", "Whole tumour").then(() => isIdle(app)),
};
for (const [name, act] of Object.entries(acts)) console.log(`${name}: ${await longestPause(page, act)}`);
await app.close();
rmSync(profile, { recursive: true });
