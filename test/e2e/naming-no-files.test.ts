import { rmSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { IDENTITY } from "../../src/core/geometry/affine.ts";
import { blankCase, writeSavedCase } from "../support/saved-case.ts";
import { scratchFolders } from "../support/scratch.ts";
import { smallCase } from "../support/small-case.ts";
import { libraryOf, openSavedCase } from "./support/cases.ts";
import { handOn, pressKeys } from "./support/drawing.ts";
import type { Workstation } from "./support/launch.ts";

const newFolder = scratchFolders();
const profile = newFolder();
let app: Workstation;

/** The case that a window opens first. */
const caseJob = 1;
const request = (name: string, body: unknown) =>
  app.page.evaluate(`gliometer.request(${JSON.stringify(name)}, ${JSON.stringify(body)})`);
const refused = (words: RegExp) => ({ status: "failed", message: expect.stringMatching(words) });

beforeAll(async () => void ({ app } = await openSavedCase(profile, blankCase())));
afterAll(() => app.close());

test("a case outside the case folder cannot be named as a prior, or be deleted", async () => {
  const outside = await writeSavedCase(newFolder(), smallCase());
  for (const id of [outside, relative(libraryOf(profile), outside)]) {
    const outcomes = [
      await request("readFigures", { caseJob, id, method: "whole" }),
      await request("registerPrior", { caseJob, id }),
      await request("readPrior", { job: 99, caseJob, id, motion: IDENTITY }),
      await request("deleteCase", { id }),
    ];
    expect(outcomes).toEqual(outcomes.map(() => refused(/no longer in the worklist/)));
  }
});

test("a request about a case that is not the open one opens no dialog and reads nothing", async () => {
  await app.answerDialog(newFolder());
  const bodies = { exportCase: { formats: [] }, readImport: {}, saveReport: {}, viewReport: { isHiding: false } };
  for (const [name, body] of Object.entries(bodies)) {
    expect(await request(name, { ...body, caseJob: caseJob + 1 })).toEqual(refused(/not open/));
  }
});

test("a tool's error that names a path is hidden with the identities", async () => {
  const settings = join(profile, "settings.json");
  writeFileSync(settings, "{");
  await pressKeys(app, "Shift+G");
  const hand = await handOn(app, "axial");
  await hand.draw([-10, 10].map((offset) => [offset, offset]));
  await app.section("Edit").getByText(settings).waitFor();
  await pressKeys(app, "Control+Shift+H");
  await expect.poll(() => app.section("Edit").innerText()).toContain("Show identities to read it");
  rmSync(settings);
});
