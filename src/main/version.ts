import { readFileSync } from "node:fs";
import { programPath } from "./paths.ts";

export const VERSION = (JSON.parse(readFileSync(programPath("package.json"), "utf8")) as { version: string }).version;
