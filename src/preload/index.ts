import { contextBridge, ipcRenderer, webUtils } from "electron";
import { CHANNELS } from "../core/ipc/channels.ts";
import type { Bridge, Command } from "../core/ipc/contract.ts";

declare const window: { postMessage(message: unknown, targetOrigin: string, transfer: unknown[]): void };

const bridge: Bridge<File> = {
  request: (name, request) => ipcRenderer.invoke(CHANNELS.request, name, request),
  // Only a file that the reader really dropped has a path, and the page never sees it.
  drop: (files) =>
    ipcRenderer.invoke(CHANNELS.drop, files.map((file) => webUtils.getPathForFile(file)).filter(Boolean)),
  onCommand: (listener) => void ipcRenderer.on(CHANNELS.command, (_event, command: Command) => listener(command)),
};
contextBridge.exposeInMainWorld("gliometer", bridge);

// The port itself goes to the page, as the bridge would copy every volume once more.
ipcRenderer.on(CHANNELS.reports, (event, job: number) => window.postMessage({ job }, "/", event.ports));
