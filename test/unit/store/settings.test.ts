import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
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
