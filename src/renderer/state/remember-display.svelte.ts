import { z } from "zod";
import { display, LAYOUTS, OVERLAY_STYLES } from "./display.svelte.ts";
import { privacy } from "./privacy.svelte.ts";

const KEY = "display";
const HIDING_KEY = "hiding";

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
  // A restart in front of a class must not give anyone away.
  privacy.isHiding = localStorage.getItem(HIDING_KEY) === "true";
  $effect.root(() => {
    $effect(() => localStorage.setItem(HIDING_KEY, String(privacy.isHiding)));
    $effect(() => localStorage.setItem(KEY, JSON.stringify(REMEMBERED.parse(display))));
  });
}
