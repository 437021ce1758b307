// The packages' `main`. It imports nothing statically: a lazily loaded chunk would then wait for this one for ever.
const { commandLineArguments, requireDisplay, runAndExit } = await import("../cli/within-electron.ts");

// Electron starts Chromium only when this module has finished, so a command needs no display.
const args = await commandLineArguments(process.argv.slice(1));
if (args) await runAndExit(args);
requireDisplay();
await import("./window.ts");

export {};
