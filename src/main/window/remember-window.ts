import { screen, type BrowserWindow, type Rectangle } from "electron";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { z } from "zod";
import { profileFolder } from "../store/profile.ts";
import { placeWindow, SMALLEST } from "./window-place.ts";

const REMEMBERED = z.object({
  bounds: z.object({
    x: z.int(),
    y: z.int(),
    width: z.int().min(SMALLEST.width),
    height: z.int().min(SMALLEST.height),
  }),
  isMaximised: z.boolean(),
});

const path = (): string => join(profileFolder(), "window.json");

export async function recallWindow(): Promise<{ bounds: Rectangle; isMaximised: boolean }> {
  const last = await readFile(path(), "utf8")
    .then((text) => REMEMBERED.parse(JSON.parse(text)))
    .catch(() => undefined);
  const primary = screen.getPrimaryDisplay();
  const areas = [primary, ...screen.getAllDisplays().filter(({ id }) => id !== primary.id)].map((one) => one.workArea);
  return { bounds: placeWindow(areas, last?.bounds), isMaximised: last?.isMaximised ?? false };
}

export function rememberWindow(window: BrowserWindow): void {
  window.on("close", () => {
    const isMaximised = window.isMaximized() || window.isFullScreen();
    try {
      writeFileAtomic.sync(path(), JSON.stringify({ bounds: window.getNormalBounds(), isMaximised }));
    } catch {
      // A full disk must not keep the window open.
    }
  });
}
