import type { Volume } from "../../core/image/volume.ts";
import type { Marking } from "../imaging/markings.ts";
import type { Case } from "../state/case.svelte.ts";
import type { ViewTool } from "./view-tool.ts";

/** What all the views of a layout share. */
export interface Scene {
  readonly shown: Case;
  readonly tool: ViewTool;
  readonly markings: readonly Marking[];
  /** For naming the label under the pointer. */
  readonly labels?: Volume<Uint8Array>;
}
