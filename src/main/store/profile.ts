import envPaths from "env-paths";
import { dirname, join } from "node:path";

/** Electron's `userData`, found without Electron. */
function usualProfile(): string {
  const { config, data } = envPaths("Gliometer", { suffix: "" });
  if (process.platform === "win32") return dirname(config);
  return process.platform === "darwin" ? data : config;
}

/** A file of the user's profile. The window names its own profile in the variable, for itself and its engines. */
export const profilePath = (name: string): string => join(process.env.GLIOMETER_PROFILE || usualProfile(), name);

export const settingsPath = (): string => profilePath("settings.json");
export const logoPath = (): string => profilePath("logo.png");
