import { execFile } from "node:child_process";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { electronPath } from "../../../scripts/electron-runtime.mjs";
import { programPath } from "../../../src/main/paths.ts";
import { scratchFolders } from "../../support/scratch.ts";

const newFolder = scratchFolders();

test.runIf(process.platform === "linux")("Electron's software adapter is right, and is not preferred", async () => {
  const runtime = dirname(electronPath());
  const env = {
    ...process.env,
    LD_LIBRARY_PATH: runtime,
    VK_ICD_FILENAMES: join(runtime, "vk_swiftshader_icd.json"),
    XDG_RUNTIME_DIR: newFolder(),
  };
  const script = programPath("test/support/compare-on-webgpu.ts");
  const { stdout } = await promisify(execFile)(process.execPath, [script], { env });
  expect(JSON.parse(stdout)).toMatchObject({
    agrees: { iresunet3plus: true, soresunet: true, brain: true },
    verdict: { works: true, preferred: false },
  });
});
