import { Command } from "commander";
import { REGULATORY_NOTICE } from "../../core/notice.ts";
import { messageOf, Refusal } from "../../core/refusal.ts";
import { addCases } from "./cases.ts";
import { addConvert } from "./convert.ts";
import { addDemo } from "./demo.ts";
import { addDoctor } from "./doctor.ts";
import { addEvaluate } from "./evaluate.ts";
import { addExport } from "./export.ts";
import { addInspect } from "./inspect.ts";
import { printResult, tell } from "./output.ts";
import { addSegment } from "./segment.ts";
import { addSetupCuda } from "./setup-cuda.ts";
import { VERSION_LABEL } from "../version.ts";

export const program = new Command("gliometer")
  .description("Segments and measures gliomas on brain MRI.")
  .version(VERSION_LABEL)
  .option("--json", "print the result as JSON")
  .configureHelp({ showGlobalOptions: true })
  .addHelpText("after", `\n${REGULATORY_NOTICE}`);
for (const add of [
  addSegment,
  addExport,
  addCases,
  addEvaluate,
  addInspect,
  addConvert,
  addDemo,
  addDoctor,
  addSetupCuda,
])
  add(program);

/** Takes the user's arguments. It never rejects: a failure is told, and sets the exit code. */
export async function runCommandLine(args: readonly string[]): Promise<void> {
  // A reader such as `head` may close the pipe early.
  process.stdout.on("error", () => process.exit());
  await program.parseAsync(args, { from: "user" }).catch((error: unknown) => {
    const message = error instanceof Refusal ? error.message : `Gliometer could not finish: ${messageOf(error)}`;
    tell(message);
    printResult(program, { error: message }, []);
    process.exitCode = 1;
  });
}
