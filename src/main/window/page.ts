import { MessageChannelMain, type BrowserWindow, type MessagePortMain } from "electron";
import { CHANNELS } from "../../core/ipc/channels.ts";
import type { Command } from "../../core/ipc/contract.ts";
import { STAGES, type Progress } from "../../core/progress.ts";
import type { Listeners } from "./engine/engine.ts";

const NO_PROGRESS_BAR = -1;

export function commandPage(window: BrowserWindow, command: Command): void {
  window.webContents.send(CHANNELS.command, command);
}

/** Gives the page one end of a new channel, and returns the other for the engine. */
export function connectReports(window: BrowserWindow, job: number): MessagePortMain {
  const { port1, port2 } = new MessageChannelMain();
  window.webContents.postMessage(CHANNELS.reports, job, [port1]);
  return port2;
}

/** A job of the networks reports to the page, and shows its progress in the task bar. */
export async function withProgress(
  window: BrowserWindow,
  job: number,
  work: (listeners: Listeners) => Promise<void>,
): Promise<void> {
  const onProgress = ({ stage, fraction }: Progress): void =>
    window.setProgressBar((STAGES.indexOf(stage) + fraction) / STAGES.length);
  try {
    await work({ reports: connectReports(window, job), onProgress });
  } finally {
    if (!window.isDestroyed()) window.setProgressBar(NO_PROGRESS_BAR);
  }
}
