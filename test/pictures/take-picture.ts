import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { programPath } from "../../src/main/paths.ts";
import { saveState } from "../e2e/support/cases.ts";
import type { Workstation } from "../e2e/support/launch.ts";
import { settle } from "../e2e/support/screen.ts";

/** Writes docs/images/NAME.png. pngquant makes it about a third of the size. */
export async function takePicture(app: Workstation, name: string) {
  if (await app.page.getByTestId("save-state").isVisible()) await saveState(app, "Saved");
  await app.page.mouse.move(0, 0);
  await settle(app);
  await app.page.waitForTimeout(1500);
  const input = await app.page.screenshot();
  writeFileSync(
    programPath(`docs/images/${name}.png`),
    execFileSync("pngquant", ["--strip", "--nofs", "96", "-"], { input }),
  );
}
