import type { CaseSubject } from "../../core/cases/subject.ts";
import type { Volume } from "../../core/image/volume.ts";
import type { Marking } from "../imaging/markings.ts";
import type { Case } from "../state/case.svelte.ts";
import type { Calliper } from "./calliper.ts";
import type { Frame, ViewTool } from "./view-tool.ts";

/** What all the views of a layout share. */
export interface Scene {
  readonly shown: Case;
  /** Whose images these are, where they are not `shown`'s own. */
  readonly subject?: CaseSubject;
  readonly tool: ViewTool;
  readonly markings: readonly Marking[];
  /** Draws over the markings. */
  readonly annotate?: (context: CanvasRenderingContext2D, frame: Frame) => void;
  readonly callipers?: (frame: Frame) => readonly Calliper[];
  /** For naming the label under the pointer. */
  readonly labels?: Volume<Uint8Array>;
}
