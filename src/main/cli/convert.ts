import type { Command } from "commander";
import { Refusal } from "../../core/refusal.ts";
import { printResult, tell } from "./output.ts";
import { scanStudies } from "./scan-input.ts";

export function addConvert(program: Command): void {
  program
    .command("convert")
    .description("write every regular stack of images as .nii.gz, on its own grid and with rescaled values")
    .argument("<input...>", "folders, zip files, or DICOM or NIfTI files")
    .requiredOption("--out <folder>", "where to write; no file that is already there is replaced")
    .action(async (inputs: string[], { out }: { out: string }, command: Command) => {
      const [catalogue, { convertAll }] = await Promise.all([scanStudies(inputs), import("./convert-all.ts")]);
      const { written, problems, lostCount } = await convertAll(catalogue, out);
      tell(...problems);
      printResult(
        command,
        { written, problems },
        written.map(({ path }) => path),
      );
      if (written.length === 0) throw new Refusal("Nothing was written: the input holds no regular stack of images.");
      if (lostCount > 0) throw new Refusal(`${lostCount} series could not be converted. The others were written.`);
    });
}
