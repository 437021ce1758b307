import { app } from "electron";
import { resolve } from "node:path";
import { DROPPED_PATHS } from "../../core/ipc/contract.ts";

type Taker = (paths: readonly string[]) => void;

/** Run from a checkout, Electron's first argument is the app itself. */
let waiting: readonly string[] = process.argv
  .filter((argument) => !argument.startsWith("-"))
  .slice(process.defaultApp ? 2 : 1)
  .map((path) => resolve(path));
let take: Taker = (paths) => (waiting = paths.length > 0 ? paths : waiting);

/** Call before the app is ready. A profile has one window: if that is open already, it gets this start's paths. */
export function isFirstStart(): boolean {
  app.on("second-instance", (_event, _argv, _folder, paths) => take(DROPPED_PATHS.safeParse(paths).data ?? []));
  // A Mac's Finder and Dock send no arguments.
  app.on("open-file", (event, path) => {
    event.preventDefault();
    take([path]);
  });
  return app.requestSingleInstanceLock(waiting);
}

/** Gives `taker` the paths of this start, and of each later one. */
export function followStarts(taker: Taker): void {
  take = taker;
  take(waiting);
}
