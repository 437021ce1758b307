import { readFile } from "node:fs/promises";
import { arch, release, type } from "node:os";
import manifest from "../../../package.json" with { type: "json" };
import type { About } from "../../core/ipc/desktop-requests.ts";
import { programPath } from "../paths.ts";
import { BUNDLED_MODELS, readManifest } from "../pipeline/networks/manifest.ts";
import { TEST_BUILD, VERSION } from "../version.ts";

export async function describeProgram(): Promise<About> {
  const { electron, chrome, node } = process.versions;
  return {
    version: VERSION,
    isTestBuild: TEST_BUILD,
    parts: [
      ...(await readManifest(BUNDLED_MODELS)).map(
        ({ title, sha256 }) => [title, `SHA-256 ${sha256.slice(0, 12)}`] as const,
      ),
      ["ONNX Runtime", manifest.devDependencies["onnxruntime-node"]],
      ["Electron", electron],
      ["Chromium", chrome],
      ["Node.js", node],
      ["System", `${type()} ${release()} ${arch()}`],
    ],
  };
}

export const readLicences = (): Promise<string> => readFile(programPath("out/third-party-licences.txt"), "utf8");
