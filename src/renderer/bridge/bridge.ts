import type { Bridge } from "../../core/ipc/contract.ts";

declare global {
  interface Window {
    readonly gliometer: Bridge<File>;
  }
}

export const bridge = window.gliometer;
