import type { Actions } from "../../core/commands/command.ts";
import type { LESION_COMMANDS } from "../../core/commands/edit-commands.ts";
import {
  acceptLesion,
  rejectLesion,
  relabelLesion,
  reopenLesion,
  revertLesion,
} from "../../core/editing/lesion-edits.ts";
import type { Edit } from "../../core/editing/lesion-edits.ts";
import type { Editor } from "../editing/editor.svelte.ts";
import { atWorkbench } from "../editing/workbench.ts";
import type { ListedLesion } from "./review.svelte.ts";

const onLesion = (edit: (editor: Editor, lesion: ListedLesion) => Edit): (() => unknown) =>
  atWorkbench(({ editor, review }) => {
    const lesion = review.hold();
    if (lesion) editor.make(edit(editor, lesion));
    else editor.notice = { tone: "warning", text: "Choose a lesion first, in the list or with the crosshair." };
  });

const accept = onLesion((_, { id, status }) => (status === "accepted" ? reopenLesion(id) : acceptLesion(id)));
const reject = onLesion(({ draft }, { id }) => rejectLesion(draft, id));

export const LESION_ACTIONS: Actions<typeof LESION_COMMANDS> = {
  nextLesion: atWorkbench(({ review }) => review.stepLesion(1)),
  previousLesion: atWorkbench(({ review }) => review.stepLesion(-1)),
  nextDispute: atWorkbench(({ review }) => review.stepDispute(1)),
  previousDispute: atWorkbench(({ review }) => review.stepDispute(-1)),
  acceptLesion: atWorkbench(({ editor, review }) => (review.lesions.length > 0 ? accept() : editor.confirmEmpty())),
  // While an outline is being clicked, Delete is meant for its last point.
  rejectLesion: atWorkbench(({ toolbox }) => toolbox.tool?.removePoint?.() || reject()),
  relabelLesion: onLesion(({ draft, options }, { id }) => relabelLesion(draft, id, options.label)),
  revertLesion: onLesion(({ draft }, { id }) => revertLesion(draft, id)),
};
