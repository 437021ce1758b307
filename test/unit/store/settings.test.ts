import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readLetterhead } from "../../../src/main/store/letterhead.ts";
import { logoPath, settingsPath } from "../../../src/main/store/profile.ts";
import { changeSettings, readSettings } from "../../../src/main/store/settings.ts";
import { scratchFolders } from "../../support/scratch.ts";

const scratch = scratchFolders();

test("settings start as the defaults, and a change keeps the rest, known or not", async () => {
  const path = join(scratch(), "settings.json");
  expect(await readSettings(path)).toEqual({ provider: "auto" });
  writeFileSync(path, JSON.stringify({ provider: "quantum", modelFolder: "/m", caseFolder: "/c", logo: "x" }));
  await changeSettings(path, { modelFolder: undefined });
  expect(await readSettings(path)).toEqual({ provider: "auto", caseFolder: "/c", logo: "x" });
});

test("a damaged settings file is named and left alone", async () => {
  const path = join(scratch(), "settings.json");
  writeFileSync(path, '{"caseFolder": "/c"');
  await expect(changeSettings(path, { provider: "cpu" })).rejects.toThrow(path);
  expect(readFileSync(path, "utf8")).toBe('{"caseFolder": "/c"');
});

test("the letterhead comes from the profile, also from settings that have none", async () => {
  writeFileSync(settingsPath(), JSON.stringify({ provider: "cpu", caseFolder: "/c" }));
  expect(await readLetterhead()).toEqual({ institution: "", reader: "", paper: "A4" });
  await changeSettings(settingsPath(), { institution: "Νοσοκομείο\nRadiology", reader: "R. Eader", paper: "Letter" });
  writeFileSync(logoPath(), "png");
  expect(await readLetterhead()).toEqual({
    institution: "Νοσοκομείο\nRadiology",
    reader: "R. Eader",
    paper: "Letter",
    logo: Buffer.from("png"),
  });
});
