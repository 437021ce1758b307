import type { Command } from "commander";
import { installCuda } from "../pipeline/networks/install-cuda.ts";
import { examine } from "./doctor.ts";
import { tell } from "./output.ts";

const HELP = `
CUDA needs Linux x64 and an NVIDIA driver for CUDA 13. Gliometer downloads nothing itself. On any connected machine,
this puts all the libraries into one folder:

  pip install --target FOLDER "onnxruntime-gpu[cuda,cudnn]==1.31.1"

CUDA and cuDNN are linked, not copied, so keep the folder.`;

export function addSetupCuda(program: Command): void {
  program
    .command("setup-cuda")
    .description("set up the CUDA provider from local files, and check it")
    .argument("<folders...>", "folders that hold onnxruntime-gpu and, unless the system has them, CUDA 13 and cuDNN 9")
    .addHelpText("after", HELP)
    .action(async (folders: string[], _options, command: Command) => {
      const missing = await installCuda(folders);
      if (missing.length > 0) tell(`Not in these folders, so expected from the system: ${missing.join(", ")}.`);
      if (!(await examine(command)).includes("cuda")) process.exitCode = 1;
    });
}
