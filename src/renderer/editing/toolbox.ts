import { BY_HAND } from "../../core/editing/by-hand.ts";
import { EDIT_TOOL_COMMANDS, type EditToolName } from "../../core/commands/edit-commands.ts";
import { display } from "../state/display.svelte.ts";
import { CROSSHAIR_TOOL } from "../views/tools.ts";
import type { ViewTool } from "../views/view-tool.ts";
import type { EditTool } from "./edit-tool.ts";
import type { Editor } from "./editor.svelte.ts";
import { Intensities } from "./intensities.ts";
import { brushTool, growTool } from "./tools/brushes.ts";
import { freehandTool, redrawTool, scissorsTool } from "./tools/lassos.svelte.ts";
import { dragTool, pushTool } from "./tools/nudges.ts";
import { fillHolesTool, interpolateTool, removeIslandsTool, smoothTool } from "./tools/operations.ts";
import { segmentHereTool } from "./tools/segment-here.svelte.ts";
import { splineTool } from "./tools/spline.svelte.ts";

export const TOOL_NAMES = Object.keys(EDIT_TOOL_COMMANDS) as EditToolName[];

/** Two quick dabs are two dabs, and do not enlarge the view. With Alt, the pointer moves the crosshair instead. */
const drawing = (tool: EditTool): EditTool => ({
  doubleClick: () => undefined,
  ...tool,
  press: (pointer) => (pointer.altKey ? CROSSHAIR_TOOL : tool).press(pointer),
});

/** One case's editing tools, and which is in hand. */
export class Toolbox {
  readonly intensities: Intensities;
  readonly #editor: Editor;
  readonly #tools: Record<EditToolName, EditTool>;
  #earlier: ViewTool = CROSSHAIR_TOOL;

  constructor(editor: Editor) {
    this.#editor = editor;
    this.intensities = new Intensities(editor);
    this.#tools = {
      brush: drawing(brushTool(editor, BY_HAND.brush, false)),
      eraser: drawing(brushTool(editor, "Eraser", true)),
      intensityBrush: drawing(brushTool(editor, "Intensity brush", false, this.intensities)),
      grow: drawing(growTool(editor, this.intensities)),
      freehand: drawing(freehandTool(editor)),
      spline: drawing(splineTool(editor)),
      redraw: drawing(redrawTool(editor)),
      push: drawing(pushTool(editor)),
      drag: drawing(dragTool(editor)),
      scissors: drawing(scissorsTool(editor)),
      segmentHere: drawing(segmentHereTool(editor)),
      interpolate: interpolateTool(editor),
      fillHoles: fillHolesTool(editor),
      removeIslands: removeIslandsTool(editor),
      smooth: smoothTool(editor),
    };
  }

  get name(): EditToolName | undefined {
    return TOOL_NAMES.find((name) => this.#tools[name] === display.tool);
  }

  get tool(): EditTool | undefined {
    return this.name && this.#tools[this.name];
  }

  choose(name: EditToolName): void {
    if (!this.tool?.isOneOff) this.#earlier = display.tool;
    this.#editor.stroke = this.#editor.notice = undefined;
    this.#editor.showLabels();
    display.tool = this.#tools[name];
  }

  apply(): void {
    const { tool } = this;
    const edit = tool?.propose?.();
    if (!edit) return;
    tool?.discard?.();
    this.#editor.make(edit);
    if (tool?.isOneOff) display.tool = this.#earlier;
  }

  /** Gives up the stroke, else what the tool has begun, else the tool. */
  cancel(): void {
    const { tool } = this;
    if (this.#editor.stroke) this.#editor.stroke = undefined;
    else if (!tool?.discard?.()) display.tool = tool?.isOneOff ? this.#earlier : CROSSHAIR_TOOL;
  }
}
