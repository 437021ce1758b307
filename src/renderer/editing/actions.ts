import { greyUnless, type Actions } from "../../core/commands/command.ts";
import type { EDIT_COMMANDS, EDIT_TOOL_COMMANDS } from "../../core/commands/edit-commands.ts";
import { revertAll } from "../../core/editing/lesion-edits.ts";
import { LABEL } from "../../core/labels.ts";
import { nextName, retrace } from "../measure/retrace.ts";
import { app } from "../state/app.svelte.ts";
import { display } from "../state/display.svelte.ts";
import { TOOL_NAMES } from "./toolbox.ts";
import { atWorkbench, workbenchOf } from "./workbench.ts";

const useLabel = (label: number): (() => unknown) =>
  atWorkbench(({ editor: { options } }) => options.labels.includes(label) && (options.label = label));

const changeAmount = (steps: number): (() => unknown) =>
  atWorkbench(({ toolbox }) => {
    const setting = toolbox.tool?.settings?.at(0);
    setting?.set(setting.value + steps * setting.step);
  });

function hasStepTo(kind: "undo" | "redo"): unknown {
  const workbench = (app.case?.isEdited || app.case?.decisions.measuring) && workbenchOf(app.case);
  return workbench && nextName(workbench, kind);
}

export const EDIT_TOOL_ACTIONS = Object.fromEntries(
  TOOL_NAMES.map((name) => [name, atWorkbench(({ toolbox }) => toolbox.choose(name))]),
) as Actions<typeof EDIT_TOOL_COMMANDS>;

export const EDIT_ACTIONS: Actions<typeof EDIT_COMMANDS> = {
  undo: greyUnless(
    () => hasStepTo("undo") || "removePoint" in display.tool,
    atWorkbench((workbench) => retrace(workbench, "undo")),
  ),
  redo: greyUnless(
    () => hasStepTo("redo"),
    atWorkbench((workbench) => retrace(workbench, "redo")),
  ),
  applyPreview: atWorkbench(({ toolbox }) => toolbox.apply()),
  cancelTool: atWorkbench(({ toolbox }) => toolbox.cancel()),
  removePoint: atWorkbench(({ toolbox }) => toolbox.tool?.removePoint?.()),
  useEnhancing: useLabel(LABEL.enhancing),
  useNecrosis: useLabel(LABEL.necrosis),
  useOedema: useLabel(LABEL.oedema),
  useCavity: useLabel(LABEL.cavity),
  nextLabel: atWorkbench(({ editor: { options } }) => {
    options.label = options.labels[(options.labels.indexOf(options.label) + 1) % options.labels.length];
  }),
  toggleLock: atWorkbench(({ editor: { options } }) => options.toggleLock(options.label)),
  lessAmount: changeAmount(-1),
  moreAmount: changeAmount(1),
  toggleBall: atWorkbench(({ editor: { options } }) => (options.isBall = !options.isBall)),
  compare: atWorkbench(({ review }) => (review.compares = !review.compares)),
  revertAll: atWorkbench(({ editor }) => editor.make(revertAll(editor.draft))),
};
