// Retakes every picture in docs/images, from the demo study alone. It needs pngquant.
// npm run build && xvfb-run -a -s "-screen 0 1920x1200x24" npx node test/pictures/retake.ts
import { saveState } from "../e2e/support/cases.ts";
import { choose, compareCase, isIdle } from "../e2e/support/compare.ts";
import { handOn, pressKeys } from "../e2e/support/drawing.ts";
import { launch } from "../e2e/support/launch.ts";
import { openReport } from "../e2e/support/report.ts";
import { takePicture } from "./take-picture.ts";

const app = await launch();
const { page, button, section } = app;
const goTo = (step: string) => page.getByRole("navigation").getByRole("button", { name: step }).click();

async function acceptLargestLesionOnly() {
  await section("Volumes").waitFor();
  const count = await section("Lesions").getByRole("listitem").count();
  await pressKeys(app, "a", ...Array.from({ length: count - 1 }, () => ["n", "Delete"]).flat());
  await section("Lesions")
    .getByRole("button", { name: /^Lesion 1/ })
    .click();
}

try {
  await app.resize(1340, 720);
  await button(/Try the demo study/).click();
  await button("Segment").click({ trial: true });
  await page.getByTestId("thumbnail").nth(11).waitFor();
  await takePicture(app, "open");

  await button("Segment").click();
  await saveState(app, "Saved");
  await takePicture(app, "check");

  await button("Accept and read").click();
  await acceptLargestLesionOnly();
  await pressKeys(app, "q");
  await takePicture(app, "demo");

  await pressKeys(app, "4", "Control+3", "+", "+", "+", "Shift+G");
  await (
    await handOn(app, "axial")
  ).draw([
    [-30, -45],
    [0, 0],
    [30, 35],
  ]);
  await pressKeys(app, ...Array<string>(6).fill("]"));
  await page.getByText("Running the networks").waitFor({ state: "hidden" });
  await takePicture(app, "editing");
  await pressKeys(app, "Escape", "Escape", "r", "2");
  await section("Lesions")
    .getByRole("button", { name: /^Lesion 1/ })
    .click();

  await openReport(app);
  await takePicture(app, "report");

  await goTo("Compare");
  await button("Add an earlier demo study").click();
  await page.getByTestId("change-key").waitFor();
  await isIdle(app);
  await page.getByTitle("Open this case").click();
  await button("Accept and read").or(section("Volumes")).waitFor();
  if (await button("Accept and read").isVisible()) await button("Accept and read").click();
  await acceptLargestLesionOnly();
  await button("Close study").click();
  await compareCase(app, "15 Jan 2026");
  await page.getByTestId("change-key").waitFor();
  await choose(app, "Baseline", "16 Oct 2025");
  await choose(app, "Steroids", "None");
  await choose(app, "Clinical state", "Stable");
  await isIdle(app);
  await takePicture(app, "follow-up");
} finally {
  await app.close();
}
