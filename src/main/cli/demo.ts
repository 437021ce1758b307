import type { Command } from "commander";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { tell } from "./output.ts";
import { exportOption } from "./parse-formats.ts";
import { segment, withSettings, type SegmentOptions } from "./segment.ts";

export function addDemo(program: Command): void {
  const demo = program
    .command("demo")
    .description("generate a head phantom as four DICOM series, segment it and write its report")
    .option("--out <folder>", "where the results go", "demo-results")
    .addOption(exportOption("what to write, if not the report"));
  withSettings(demo).action(async (options: SegmentOptions, command: Command) => {
    const { writeDemoStudy } = await import("../demo/write-study.ts");
    const folder = await mkdtemp(join(tmpdir(), "gliometer-demo-"));
    try {
      tell("Generating the demo study...");
      await writeDemoStudy(folder);
      await segment([folder], { export: "pdf", ...options }, command);
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  });
}
