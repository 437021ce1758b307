import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { writeDemoStudy } from "../../src/main/demo/write-study.ts";
import { PROVIDER_LIBRARIES, runtimeVersion } from "../../src/main/pipeline/networks/cuda-libraries.ts";
import { filesUnder } from "../support/intake.ts";
import { confinedUsers, describeBuilt, packagedProgram } from "./support/built.ts";
import { leaksIn } from "./support/confine.ts";

const newUser = confinedUsers();

describeBuilt("the packaged command line, without a display and for a user who is not root", () => {
  const user = newUser();
  const inHome = (...names: string[]) => join(user.home, ...names);
  const gliometer = (...args: string[]) => user.run([packagedProgram(), ...args]);
  async function resultOf(...args: string[]) {
    const { code, stdout, stderr } = await gliometer(...args, "--json");
    expect(code, stderr).toBe(0);
    return JSON.parse(stdout);
  }

  beforeAll(async () => {
    await writeDemoStudy(inHome("study"));
    // So that the codecs and their worker threads run too.
    for (const file of filesUnder(inHome("study/series-3"))) execFileSync("dcmcjpeg", [file, file]);
  });

  test("segments a study and writes every format", async () => {
    const { volumesMl } = await resultOf("segment", "study", "--out", "results", "--export", "all");
    expect(volumesMl.core).toBeGreaterThan(15);
    const names = readdirSync(inHome("results"));
    expect([...new Set(names.map((name) => name.split(".").at(-1)))].sort()).toEqual([
      "csv",
      "dcm",
      "gz",
      "json",
      "pdf",
      "stl",
    ]);
    const pdf = inHome(
      "results",
      names.find((name) => name.endsWith(".pdf"))!,
    );
    expect(execFileSync("pdftotext", [pdf, "-"], { encoding: "utf8" })).toContain(`${volumesMl.whole.toFixed(1)} mL`);
  });

  test("inspects, converts, scores and examines", async () => {
    expect((await resultOf("inspect", "study")).studies).toHaveLength(1);
    expect((await resultOf("convert", "study/series-3", "--out", "nifti")).written).toHaveLength(1);
    const labels = "results/segmentation.nii.gz";
    expect(JSON.stringify(await resultOf("evaluate", labels, labels))).toContain('"dice":1,');
    expect((await resultOf("doctor")).providers).toContainEqual(
      expect.objectContaining({ provider: "cpu", works: true }),
    );
  });

  test("takes a command's name as the command, even where a folder has that name", async () => {
    mkdirSync(inHome("cases"));
    expect((await resultOf("cases")).cases).toEqual([]);
  });

  test.each([
    [["--help"], 0, /^Usage: gliometer/, /^/],
    [["segment", "absent", "--out", "x"], 1, /^$/, /absent cannot be opened/],
    [["segmnt"], 1, /^$/, /Did you mean segment/],
    [["study"], 1, /^$/, /There is no display/],
    [[], 1, /^$/, /There is no display/],
  ])("%j ends with %i, and keeps messages out of stdout", async (args, code, stdout, stderr) => {
    expect(await gliometer(...args)).toEqual({
      code,
      stdout: expect.stringMatching(stdout),
      stderr: expect.stringMatching(stderr),
    });
  });

  test("stops at Ctrl-C, and leaves no results", async () => {
    const child = user.start([
      "sh",
      "-c",
      'echo $$; exec "$@"',
      "sh",
      packagedProgram(),
      "segment",
      "study",
      "--out",
      "cut",
    ]);
    const [pid] = await once(child.stdout!, "data");
    for await (const line of child.stderr!) if (String(line).includes("Reading the images")) break;
    process.kill(parseInt(pid), "SIGINT");
    expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
    expect(existsSync(inHome("cut/segmentation.nii.gz"))).toBe(false);
  });

  test("sets CUDA up in the user's home, and still works when its libraries do not load", async () => {
    mkdirSync(inHome("wheel"));
    for (const name of [...PROVIDER_LIBRARIES, `libonnxruntime.so.${runtimeVersion()}`])
      writeFileSync(inHome("wheel", name), "");
    const { code, stdout } = await gliometer("setup-cuda", "wheel");
    expect([code, stdout]).toEqual([1, expect.stringMatching(/CUDA +no +It did not start[^]*CPU +works/)]);
    expect(readdirSync(inHome(".local/share/gliometer"))).toEqual([`cuda-${runtimeVersion()}`]);
  });

  test("has made no connection beyond loopback, and looked up no name", () => {
    expect(user.trace()).toContain("sendmsg(");
    expect(leaksIn(user.trace())).toEqual([]);
  });
});
