import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { writeDemoStudy } from "../../src/main/demo/write-study.ts";
import { programPath } from "../../src/main/paths.ts";
import { scratchFolders } from "../support/scratch.ts";

const newFolder = scratchFolders();
const study = newFolder();

/** As in a user's shell: the system's own Node, and none of the settings that `npm test` hands down. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cafile|cache)$)/.test(name)),
  ),
  PATH: process.env
    .PATH!.split(delimiter)
    .filter((folder) => !folder.endsWith(join("node_modules", ".bin")))
    .join(delimiter),
};

const run = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" }).trim();

function expectToSegment(command: string) {
  const elsewhere = newFolder();
  run(elsewhere, command, "segment", study, "--out", "results", "--provider", "cpu");
  const { volumesMl } = JSON.parse(readFileSync(join(elsewhere, "results/measurements.json"), "utf8"));
  expect(volumesMl.core).toBeGreaterThan(15);
  expect(volumesMl.core).toBeLessThan(30);
}

/** A repository of the working tree as it is, committed or not. */
function repositoryOfWorkingTree() {
  const repository = newFolder();
  const files = run(programPath(""), "git", "ls-files", "--cached", "--others", "--exclude-standard").split("\n");
  for (const file of files.filter((each) => existsSync(programPath(each))))
    cpSync(programPath(file), join(repository, file));
  run(repository, "git", "init");
  run(repository, "git", "add", ".");
  run(repository, "git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", "commit", "-m", "Test");
  return repository;
}

describe.skipIf(process.platform === "win32")("npm gives a command that segments a study from any folder", () => {
  beforeAll(() => writeDemoStudy(study));

  test("from the packed tarball, which needs no registry and runs no script", () => {
    const project = newFolder();
    const tarball = run(programPath(""), "npm", "pack", "--silent", "--pack-destination", project).split("\n").at(-1);
    run(project, "npm", "install", "--offline", "--no-audit", "--prefix", project, `./${tarball}`);
    expect(readdirSync(join(project, "node_modules")).sort()).toEqual([".bin", ".package-lock.json", "gliometer"]);
    expect(readFileSync(join(project, "package-lock.json"), "utf8")).not.toContain("hasInstallScript");
    expectToSegment(join(project, "node_modules/.bin/gliometer"));
  });

  test("from a git URL, which is built on the way", () => {
    const project = newFolder();
    const url = `git+${pathToFileURL(repositoryOfWorkingTree())}`;
    run(project, "npm", "install", "--prefix", project, "--prefer-offline", "--no-audit", url);
    expectToSegment(join(project, "node_modules/.bin/gliometer"));
  });
});
