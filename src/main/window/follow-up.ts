import type { BrowserWindow } from "electron";
import type { FOLLOW_UP_REQUESTS } from "../../core/ipc/follow-up-requests.ts";
import type { Handlers } from "./answer-requests.ts";
import type { Cases } from "./cases.ts";

export const followUpHandlers = (
  window: BrowserWindow,
  cases: Cases,
): Pick<Handlers, keyof typeof FOLLOW_UP_REQUESTS> => ({});
