import { on } from "svelte/events";
import { app } from "../state/app.svelte.ts";

/** While the calling component shows, lists the cases again after each save here and each visit to another window. */
export function followWorklist(): void {
  $effect(() => {
    if (app.case?.saver.state !== "saving") void app.listCases();
    return on(window, "focus", () => void app.listCases());
  });
}
