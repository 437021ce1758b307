import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT, step } from "../shell.mjs";

const HOME = "opt/Gliometer";

const DEPENDS = [
  "libc6 (>= 2.28)",
  "libstdc++6",
  "libgtk-3-0t64 | libgtk-3-0",
  "libasound2t64 | libasound2",
  "libnss3",
  "libgbm1",
];

const EXTRAS = {
  "packaging/linux/gliometer.desktop": "usr/share/applications/gliometer.desktop",
  "packaging/icon.svg": "usr/share/icons/hicolor/scalable/apps/gliometer.svg",
  "packaging/icons/256x256.png": "usr/share/icons/hicolor/256x256/apps/gliometer.png",
  LICENSE: "usr/share/doc/gliometer/copyright",
};

/**
 * @param {string} tree
 * @param {boolean} isTestBuild
 */
function controlOf(tree, isTestBuild) {
  const { name, version, author, description } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const fields = {
    Package: name,
    // A release replaces its test build.
    Version: isTestBuild ? `${version}~test` : version,
    Architecture: process.arch === "x64" ? "amd64" : process.arch,
    Maintainer: author,
    "Installed-Size": parseInt(execFileSync("du", ["-sk", tree], { encoding: "utf8" })),
    Depends: DEPENDS.join(", "),
    Section: "science",
    Priority: "optional",
    Description: description,
  };
  return Object.entries(fields).map(([field, value]) => `${field}: ${value}\n`);
}

/**
 * Wraps electron-builder's unpacked program. Its own deb target downloads a Ruby tool, and installs by scripts.
 * @param {string} unpacked
 * @param {string} deb
 * @param {boolean} isTestBuild
 */
export function buildDeb(unpacked, deb, isTestBuild) {
  const tree = mkdtempSync(`${deb}-`);
  try {
    cpSync(unpacked, join(tree, HOME), { recursive: true });
    for (const [from, to] of Object.entries(EXTRAS)) cpSync(join(ROOT, from), join(tree, to));
    const [command, control] = [join(tree, "usr/bin/gliometer"), join(tree, "DEBIAN/control")];
    for (const file of [command, control]) mkdirSync(dirname(file));
    symlinkSync(`/${HOME}/gliometer`, command);
    writeFileSync(control, controlOf(tree, isTestBuild).join(""));
    step("chmod", ["-R", "u=rwX,go=rX", tree]);
    // Chromium's sandbox falls back on this helper where users may not make namespaces, as on Ubuntu 24.04.
    chmodSync(join(tree, HOME, "chrome-sandbox"), 0o4755);
    step("dpkg-deb", ["--root-owner-group", ...(isTestBuild ? ["-Zgzip", "-z1"] : ["-Zxz"]), "--build", tree, deb]);
  } finally {
    rmSync(tree, { recursive: true, force: true });
  }
}
