import { app } from "electron";
import { resolve } from "node:path";
import { profileFolder } from "../store/profile.ts";

/** Call first. Chromium, the engines and the settings then agree on one folder. */
export function useProfile(): void {
  if (app.commandLine.hasSwitch("user-data-dir")) process.env.GLIOMETER_PROFILE = app.getPath("userData");
  app.setPath("userData", resolve(profileFolder()));
}
