import type { BrowserWindow } from "electron";
import type { REPORT_REQUESTS } from "../../core/ipc/report-requests.ts";
import type { Handlers } from "./answer-requests.ts";
import type { Cases } from "./cases.ts";

export const reportHandlers = (
  window: BrowserWindow,
  cases: Cases,
): Pick<Handlers, keyof typeof REPORT_REQUESTS> => ({});
