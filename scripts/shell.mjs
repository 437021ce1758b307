import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/**
 * Ends the script with a plain sentence.
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Runs a set-up step. Its output goes to stderr, so that stdout holds the command line's results alone.
 * @param {string} command
 * @param {string[]} args
 */
export function step(command, args) {
  // On Windows npm is a batch file, which only the shell can start.
  const [program, ...prefix] = process.platform === "win32" && command === "npm" ? ["cmd", "/c", "npm"] : [command];
  const { status } = spawnSync(program, [...prefix, ...args], { cwd: ROOT, stdio: ["ignore", 2, 2] });
  if (status !== 0) fail(`"${[command, ...args].join(" ")}" failed.`);
}

/**
 * Runs the program that the user asked for, and ends with its exit code.
 * @param {string[]} command
 * @param {string} cwd
 * @returns {never}
 */
export function handOver([program, ...args], cwd) {
  const { status, error, signal } = spawnSync(program, args, { cwd, stdio: "inherit" });
  if (error) fail(error.message);
  if (signal) fail(`Gliometer was ended by ${signal}. If you did not end it, the computer may have run out of memory.`);
  process.exit(status ?? 1);
}
