// npx node test/support/make-format-2-fixture.ts
// Once format 2 has been released, its fixture stands for what users have stored, and this must not be run again.
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { programPath } from "../../src/main/paths.ts";
import { writeFormat2Case } from "./format-2-case.ts";

const [library, fixture] = [
  mkdtempSync(join(tmpdir(), "gliometer-fixture-")),
  programPath("test/fixtures/format-2.case"),
];
const folder = await writeFormat2Case(library);
rmSync(fixture, { recursive: true, force: true });
cpSync(folder, fixture, { recursive: true });
rmSync(library, { recursive: true });
