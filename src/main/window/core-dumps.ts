import { writeFile } from "node:fs/promises";

/**
 * Linux may keep the memory of a process that crashes, and with it names and images. This leaves all memory out of
 * such a dump. Processes started later inherit it, but for pages: theirs comes from a process older than this script.
 */
export function leaveMemoryOutOfDumps(pid: number): void {
  if (process.platform === "linux") writeFile(`/proc/${pid}/coredump_filter`, "0").catch(() => undefined);
}
