import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { programPath } from "../../../src/main/paths.ts";
import { whyNotConfined } from "./confine.ts";

declare module "vitest" {
  interface ProvidedContext {
    /** The two packages, and the folder into which the tar.gz was unpacked. */
    built: { tarball: string; deb: string; unpacked: string };
  }
}

/** Builds the Linux packages once for all the tests, and unpacks one outside the checkout, where it is read-only. */
export default function buildPackages({ provide }: TestProject) {
  const lack = whyNotConfined();
  if (lack) {
    if (process.env.CI && process.platform === "linux") throw new Error(lack);
    return void console.warn(`The tests of the Linux packages are skipped. ${lack}`);
  }
  const folder = mkdtempSync(join(tmpdir(), "gliometer packages "));
  chmodSync(folder, 0o755);
  const [dist, unpacked] = [join(folder, "dist"), join(folder, "Gliometer")];
  execFileSync(process.execPath, [programPath("scripts/run.mjs"), "package", "--out", dist, "tar.gz", "deb"], {
    env: { ...process.env, ELECTRON_BUILDER_COMPRESSION_LEVEL: "1" },
    stdio: "pipe",
  });
  const [tarball, deb] = [".tar.gz", ".deb"].map((ending) =>
    join(
      dist,
      readdirSync(dist).find((name) => name.endsWith(ending))!,
    ),
  );
  mkdirSync(unpacked);
  execFileSync("tar", ["xzf", tarball, "--strip-components=1", "-C", unpacked]);
  execFileSync("chmod", ["-R", "a-w", unpacked]);
  provide("built", { tarball, deb, unpacked });
  return () => {
    execFileSync("chmod", ["-R", "u+w", unpacked]);
    rmSync(folder, { recursive: true });
  };
}
