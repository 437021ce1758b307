import { existsSync } from "node:fs";

const OWN_OPTIONS = ["-h", "--help", "-V", "--version", "--json"];

const NO_DISPLAY = 'There is no display to open the window on. "gliometer --help" lists the commands that need none.';

async function isCommand(word: string): Promise<boolean> {
  if (OWN_OPTIONS.includes(word)) return true;
  if (!/^[a-z][a-z-]*$/.test(word)) return false;
  // A word that names no file is a command, if perhaps a misspelt one.
  if (!existsSync(word)) return true;
  const { program } = await import("./program.ts");
  return program.commands.some((command) => command.name() === word);
}

/** The packaged program's arguments from its command on, past Chromium's switches. Nothing if they are the window's. */
export async function commandLineArguments(args: readonly string[]): Promise<string[] | undefined> {
  const first = args.findIndex((argument) => !argument.startsWith("-") || OWN_OPTIONS.includes(argument));
  return first >= 0 && (await isCommand(args[first])) ? args.slice(first) : undefined;
}

/** Electron's main process does not end by itself. */
export async function runAndExit(args: readonly string[]): Promise<never> {
  const { runCommandLine } = await import("./program.ts");
  await runCommandLine(args);
  for (const stream of [process.stdout, process.stderr]) await new Promise((flushed) => stream.write("", flushed));
  return process.exit(process.exitCode ?? 0);
}

/** Chromium would crash instead. */
export function requireDisplay(): void {
  if (process.platform !== "linux" || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return;
  console.error(NO_DISPLAY);
  process.exit(1);
}
