// Stands in for Electron's default app, which the fallback lacks, so that `electron [-r MODULE] FOLDER` works.
import { app } from "electron";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const require = createRequire(import.meta.url);
const args = process.argv.slice(1);
while (args[0].startsWith("-")) {
  if (args.shift() === "-r") require(resolve(String(args.shift())));
}
const folder = resolve(args[0]);

/** @type {{ productName: string, version: string, main: string }} */
const manifest = require(join(folder, "package.json"));
const internals = /** @type {typeof app & Record<"setVersion" | "setAppPath", (value: string) => void>} */ (app);
Object.defineProperty(process, "defaultApp", { value: true, enumerable: true });
app.setName(manifest.productName);
internals.setVersion(manifest.version);
internals.setAppPath(folder);
await import(pathToFileURL(join(folder, manifest.main)).href);
