import { readFileSync } from "node:fs";
import { programPath } from "./paths.ts";

const manifest = JSON.parse(readFileSync(programPath("package.json"), "utf8")) as { version: string; testBuild?: true };

export const VERSION = manifest.version;

/** Whether this is a package that was made with the fallback Electron runtime. */
export const TEST_BUILD = manifest.testBuild === true;

/** The version as it is shown to people. */
export const VERSION_LABEL = TEST_BUILD ? `${VERSION} (test build)` : VERSION;
