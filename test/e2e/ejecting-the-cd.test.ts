import { readdirSync, rmSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { makePhantom } from "../../src/main/demo/phantom.ts";
import { writePhantomStudy } from "../../src/main/demo/write-study.ts";
import { scratchFolders } from "../support/scratch.ts";
import { libraryOf, saveState } from "./support/cases.ts";
import { launch } from "./support/launch.ts";
import { volumesShown } from "./support/screen.ts";

const scratch = scratchFolders();

test("a study that is still open is segmented again from its case once the CD is out", async () => {
  const [profile, cd] = [scratch(), scratch()];
  await writePhantomStudy(cd, makePhantom(), { roles: ["t1c", "flair"] });
  const app = await launch([cd], [], profile);
  onTestFinished(() => app.close());
  async function segment() {
    await app.button("Segment").click();
    await app.button("Accept and read").click();
    const volumes = await volumesShown(app);
    await saveState(app, "Saved");
    return volumes;
  }
  await app.page.getByLabel("Model").selectOption("soresunet");
  const first = await segment();
  rmSync(cd, { recursive: true });
  await app.button("Segment again").click();
  expect(await segment()).toEqual(first);
  expect(readdirSync(libraryOf(profile))).toHaveLength(2);
});
