import envPaths from "env-paths";
import { dirname, join } from "node:path";

/** Electron's `userData`, found without Electron. */
function usualProfile(): string {
  const { config, data } = envPaths("Gliometer", { suffix: "" });
  if (process.platform === "win32") return dirname(config);
  return process.platform === "darwin" ? data : config;
}

/** The folder that takes the usual profile's place, if any. The window sets the variable for `--user-data-dir`. */
export const ownProfile = (): string | undefined => process.env.GLIOMETER_PROFILE || undefined;

export const profileFolder = (): string => ownProfile() ?? usualProfile();

export const settingsPath = (): string => join(profileFolder(), "settings.json");
export const logoPath = (): string => join(profileFolder(), "logo.png");
