import type { Edit } from "../../core/editing/lesion-edits.ts";
import type { ViewTool } from "../views/view-tool.ts";
import type { Setting } from "./options.svelte.ts";

/** The choices, besides its settings, that the panel offers for a tool. */
type Choice = "onlyOver" | "onlyErases" | "ball" | "range" | "removes" | "sides" | "outside" | "onlyIn" | "replaces";

export interface EditTool extends ViewTool {
  /** How to use it, in a sentence or two. */
  readonly hint: string;
  /** The bracket keys change the first. */
  readonly settings?: readonly Setting[];
  readonly choices?: readonly Choice[];
  /** An edit that shows as a preview until it is applied, and follows any state that this reads. */
  readonly propose?: () => Edit | undefined;
  /** Whether applying its preview goes back to the tool before. */
  readonly isOneOff?: boolean;
  /** Forgets what it has begun, and tells whether there was anything. */
  readonly discard?: () => boolean;
  /** Takes back the last point of an unfinished outline, and tells whether there was one. */
  readonly removePoint?: () => boolean;
  /** What it is waiting for, or what went wrong. */
  readonly status?: () => { readonly text: string; readonly isWaiting: boolean } | undefined;
}
