/** The only IPC channels. The page reaches none of them itself: the preload script does, on its behalf. */
export const CHANNELS = {
  /** Page to main process: one of `REQUESTS`, answered with an `Outcome`. */
  request: "gliometer:request",
  /** Preload script to main process: the paths of dropped files. */
  drop: "gliometer:drop",
  /** Main process to page: a `Command`. */
  command: "gliometer:command",
  /** Main process to page: the port on which the engine sends a job's reports. */
  reports: "gliometer:reports",
} as const;
