import type { Command } from "commander";

/** Replaces control and direction-changing characters, with which a DICOM field could drive a terminal. */
export const safeText = (text: string): string => text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, "\uFFFD");

const safeLines = (lines: readonly string[]): string => lines.map((line) => `${safeText(line)}\n`).join("");

/** Progress, problems and errors go to stderr, one line for each argument. */
export function tell(...lines: string[]): void {
  process.stderr.write(safeLines(lines));
}

const wantsJson = (command: Command): boolean => command.optsWithGlobals<{ json?: true }>().json === true;

/** A command's result goes to stdout: `value` with --json, else `lines`. */
export function printResult(command: Command, value: unknown, lines: readonly string[]): void {
  process.stdout.write(wantsJson(command) ? `${JSON.stringify(value, null, 2)}\n` : safeLines(lines));
}

/** Pads cells into columns; those whose numbers are in `rightAligned` hold figures. */
export function table(rows: readonly (readonly string[])[], rightAligned: readonly number[] = []): string[] {
  const widths: number[] = [];
  for (const row of rows) row.forEach((cell, n) => (widths[n] = Math.max(widths[n] ?? 0, cell.length)));
  const pad = (cell: string, n: number): string =>
    rightAligned.includes(n) ? cell.padStart(widths[n]) : cell.padEnd(widths[n]);
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}
