import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { parse } from "node:path";
import { FONT_FILES } from "../../src/main/export/report/font-files.ts";
import { UNBUNDLED } from "./copy-unbundled.ts";

interface Notice {
  readonly name: string;
  readonly version?: string;
  readonly identifier?: string;
  readonly text?: string;
}

/** Where Vite lists the packages in each bundle. */
export const BUNDLED_LIST = "licences.json";

const HEADING = `Gliometer contains the following third-party software and fonts. The notices of Electron and Chromium are
in LICENSE.electron.txt and LICENSES.chromium.html, beside the program. models/README.md gives the terms of the weights.`;

const read = (path: string): string => readFileSync(path, "utf8");

function takeBundled(bundle: string): Notice[] {
  const list = `out/${bundle}/${BUNDLED_LIST}`;
  const notices = JSON.parse(read(list)) as Notice[];
  rmSync(list);
  return notices;
}

function ofPackage(name: string): Notice {
  const folder = `node_modules/${name}`;
  const { version, license } = JSON.parse(read(`${folder}/package.json`)) as { version: string; license: string };
  const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  return { name, version, identifier: license, text: files.map((file) => read(`${folder}/${file}`)).join("\n") };
}

/** What npm's packages lack: the notices of the code inside native libraries and WebAssembly, and a few of their own. */
const kept = (): Notice[] =>
  readdirSync("packaging/licences").map((file) => ({
    name: parse(file).name,
    text: read(`packaging/licences/${file}`),
  }));

const section = ({ name, version, identifier, text = "" }: Notice): string =>
  `${"=".repeat(80)}\n${[name, version, identifier && `(${identifier})`].filter(Boolean).join(" ")}\n\n${text.trim()}\n`;

/** Writes one file with the notices of all that a package holds. Call it after the last bundle. */
export function gatherLicences(): void {
  const fontPackages = Object.values(FONT_FILES).map((file) => file.split("/", 2).join("/"));
  const notices = [
    ...["main", "preload", "renderer"].flatMap(takeBundled),
    ...[...Object.keys(UNBUNDLED), ...fontPackages].map(ofPackage),
    ...kept(),
  ].sort((a, b) => a.name.localeCompare(b.name, "en"));
  writeFileSync("out/third-party-licences.txt", [HEADING, ...new Set(notices.map(section))].join("\n\n"));
}
