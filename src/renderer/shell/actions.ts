import { ticked, type Actions } from "../../core/commands/command.ts";
import type { DESKTOP_COMMANDS } from "../../core/commands/desktop-commands.ts";
import { privacy } from "../state/privacy.svelte.ts";
import { dialogs } from "./dialogs.svelte.ts";

export const DESKTOP_ACTIONS: Actions<typeof DESKTOP_COMMANDS> = {
  hideIdentities: ticked(
    () => privacy.isHiding,
    () => (privacy.isHiding = !privacy.isHiding),
  ),
  showSettings: () => (dialogs.shown = "settings"),
  showShortcuts: () => (dialogs.shown = "shortcuts"),
  showAbout: () => (dialogs.shown = "about"),
};
