import { build } from "electron-builder";
import { hash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { ensureElectron, FALLBACK, hasOfficial } from "../electron-runtime.mjs";
import { fail, ROOT } from "../shell.mjs";
import { ensureSevenZip } from "../system-packages.mjs";
import { buildDeb } from "./build-deb.mjs";

/** @type {Partial<Record<NodeJS.Platform, string[]>>} */
const TARGETS = { linux: ["AppImage", "tar.gz", "deb"], win32: ["nsis", "portable"], darwin: ["dmg"] };

const NO_RELEASE =
  "A release needs the official Electron runtime, which could not be downloaded. " +
  "Without --release, a test build is made with the fallback.";

/** @returns {import("electron-builder").Configuration} */
function testBuildSettings() {
  process.env.ELECTRON_BUILDER_7ZIP_PATH ??= ensureSevenZip();
  process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= "1";
  return {
    electronDist: FALLBACK,
    electronVersion: readFileSync(join(FALLBACK, "version"), "utf8"),
    artifactName: "gliometer-${version}-test-build-${os}-${arch}.${ext}",
    extraMetadata: { testBuild: true },
  };
}

/**
 * @param {string[]} named
 * @param {boolean} isTestBuild
 */
function chooseTargets(named, isTestBuild) {
  const all = TARGETS[process.platform] ?? fail("Packages are built on Linux, Windows or macOS.");
  const unknown = named.find((target) => !all.includes(target));
  if (unknown) fail(`"${unknown}" is not built on this system. Its targets are ${all.join(", ")}.`);
  if (named.length > 0) return named;
  if (!isTestBuild) return all;
  console.error("Leaving out the AppImage, whose tools are downloaded from the same place as Electron.");
  return all.filter((target) => target !== "AppImage");
}

/**
 * Builds this system's packages, and prints their paths.
 * @param {string[]} args `[--release] [--out FOLDER] [TARGET...]`
 * @param {string} userFolder
 */
export async function makePackages(args, userFolder) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { release: { type: "boolean" }, out: { type: "string" } },
  });
  await ensureElectron(values.release ? NO_RELEASE : undefined);
  const isTestBuild = !hasOfficial();
  const targets = chooseTargets(positionals, isTestBuild);
  const output = values.out ? resolve(userFolder, values.out) : join(ROOT, "dist");

  const files = await build({
    projectDir: ROOT,
    publish: "never",
    [process.platform === "win32" ? "win" : process.platform === "darwin" ? "mac" : "linux"]: targets.map((target) =>
      target === "deb" ? "dir" : target,
    ),
    config: { directories: { output }, ...(isTestBuild && testBuildSettings()) },
  });
  if (targets.includes("deb")) {
    const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
    const deb = join(output, `gliometer-${version}${isTestBuild ? "-test-build" : ""}-linux-${process.arch}.deb`);
    buildDeb(
      join(output, process.arch === "x64" ? "linux-unpacked" : `linux-${process.arch}-unpacked`),
      deb,
      isTestBuild,
    );
    files.push(deb);
  }
  const sums = files.map((file) => `${hash("sha256", readFileSync(file))}  ${basename(file)}\n`);
  writeFileSync(join(output, `SHA256SUMS-${process.platform}.txt`), sums.join(""));
  console.log(files.join("\n"));
}
