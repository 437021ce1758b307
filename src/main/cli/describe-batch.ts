import type { Command } from "commander";
import { formatVolume } from "../../core/volumes.ts";
import { statusOf } from "../export/summary.ts";
import { printResult, table, tell } from "./output.ts";
import type { Batch } from "./segment-batch.ts";

/** Any study that failed also sets the exit code. */
export function printBatch(command: Command, { outcomes, summary }: Batch): void {
  const studies = outcomes.map((outcome) => {
    const { study, folder, measurements, error } = outcome;
    return { id: study.id, folder, status: statusOf(outcome), error, ...measurements };
  });
  const rows = studies.map(({ folder, status, volumesMl, notes = [], exports, error }) => [
    folder,
    ...(volumesMl ? [volumesMl.whole, volumesMl.core, volumesMl.enhancing].map(formatVolume) : [status, "", ""]),
    error ?? [...notes, ...(exports?.notes ?? [])].join(" "),
  ]);
  const lines = table([["Study", "Whole tumour", "Core", "Enhancing", ""], ...rows], [1, 2, 3]);
  printResult(command, { studies, summary }, [...lines, `Wrote ${summary}`]);
  const failures = outcomes.filter(({ error }) => error !== undefined).length;
  if (failures === 0) return;
  tell(`${failures} of ${outcomes.length} studies could not be segmented. The summary says why.`);
  process.exitCode = 1;
}
