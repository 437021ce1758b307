import { Command } from "commander";
import { REGULATORY_NOTICE } from "../../core/notice.ts";
import { messageOf, Refusal } from "../../core/refusal.ts";
import { addConvert } from "../cli/convert.ts";
import { addDemo } from "../cli/demo.ts";
import { addDoctor } from "../cli/doctor.ts";
import { addEvaluate } from "../cli/evaluate.ts";
import { addInspect } from "../cli/inspect.ts";
import { printResult, tell } from "../cli/output.ts";
import { addSegment } from "../cli/segment.ts";
import { addSetupCuda } from "../cli/setup-cuda.ts";
import { VERSION } from "../version.ts";

const program = new Command("gliometer")
  .description("Segments and measures gliomas on brain MRI.")
  .version(VERSION)
  .option("--json", "print the result as JSON")
  .configureHelp({ showGlobalOptions: true })
  .addHelpText("after", `\n${REGULATORY_NOTICE}`);
for (const add of [addSegment, addEvaluate, addInspect, addConvert, addDemo, addDoctor, addSetupCuda]) add(program);

// A reader such as `head` may close the pipe early.
process.stdout.on("error", () => process.exit());

// Not awaited: lazily loaded chunks import from this bundle, and would wait for it for ever.
program.parseAsync(process.argv, { from: "node" }).catch((error: unknown) => {
  const message = error instanceof Refusal ? error.message : `Gliometer could not finish: ${messageOf(error)}`;
  tell(message);
  printResult(program, { error: message }, []);
  process.exitCode = 1;
});
