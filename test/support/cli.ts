import { execFile } from "node:child_process";
import { programPath } from "../../src/main/paths.ts";

export const CLI = programPath("out/main/cli.js");

/** Runs the built command line. */
export function gliometer(...args: string[]) {
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    execFile(process.execPath, [CLI, ...args], (error, stdout, stderr) =>
      resolve({ code: error ? Number(error.code ?? 1) : 0, stdout, stderr }),
    );
  });
}

/** The JSON result of a command that must succeed. */
export async function gliometerJson(...args: string[]) {
  const { code, stdout, stderr } = await gliometer(...args, "--json");
  if (code !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}
