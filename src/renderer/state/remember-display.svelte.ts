import { z } from "zod";
import { display, LAYOUTS, OVERLAY_STYLES } from "./display.svelte.ts";

const KEY = "display";

/** Nothing that could hide a result is remembered. */
const REMEMBERED = z.object({
  layout: z.enum(LAYOUTS),
  overlayStyle: z.enum(OVERLAY_STYLES),
  overlayOpacity: z.number().min(0.1).max(1),
  colourBlind: z.boolean(),
});

/** Takes up the reader's last choices, and keeps each new one. */
export function rememberDisplay(): void {
  Object.assign(display, REMEMBERED.safeParse(JSON.parse(localStorage.getItem(KEY) ?? "{}")).data);
  $effect.root(() => {
    $effect(() => localStorage.setItem(KEY, JSON.stringify(REMEMBERED.parse(display))));
  });
}
