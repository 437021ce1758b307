import { when, type Action } from "../../core/commands/command.ts";
import { Review } from "../lesions/review.svelte.ts";
import { app } from "../state/app.svelte.ts";
import type { Case } from "../state/case.svelte.ts";
import { Editor } from "./editor.svelte.ts";
import { Toolbox } from "./toolbox.ts";

/** All that correcting one case needs. It lasts as long as the case is open. */
export interface Workbench {
  readonly editor: Editor;
  readonly toolbox: Toolbox;
  readonly review: Review;
}

const WORKBENCHES = new WeakMap<Case, Workbench>();

/** There is one once the networks have answered and the reader has accepted the check. */
export function workbenchOf(shown: Case): Workbench | undefined {
  const model = shown.run.segmentation;
  if (!model || !shown.isAccepted) return undefined;
  if (!WORKBENCHES.has(shown)) {
    const editor = new Editor(shown, model);
    WORKBENCHES.set(shown, { editor, toolbox: new Toolbox(editor), review: new Review(editor) });
  }
  return WORKBENCHES.get(shown);
}

/** An action that does nothing unless a result is on the screen. */
export const atWorkbench = (act: (workbench: Workbench) => unknown): Action =>
  when(
    () => app.step === "read" && app.canVisit("report") && app.case,
    (shown) => act(workbenchOf(shown) as Workbench),
  );
