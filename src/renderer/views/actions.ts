import type { Actions } from "../../core/commands/command.ts";
import type { VIEW_COMMANDS } from "../../core/commands/view-commands.ts";
import { app } from "../state/app.svelte.ts";
import type { Case } from "../state/case.svelte.ts";
import { display } from "../state/display.svelte.ts";
import { CROSSHAIR_TOOL, PAN_TOOL, WINDOW_TOOL, ZOOM_TOOL } from "./tools.ts";

/** An action that does nothing unless images are on the screen. */
const onImages = (act: (shown: Case) => unknown) => (): unknown => app.case && app.step !== "open" && act(app.case);

const scroll = (slices: number): (() => unknown) =>
  onImages(({ navigation }) => navigation.scroll(navigation.activePlane, slices));

export const VIEW_ACTIONS: Actions<typeof VIEW_COMMANDS> = {
  showT1: onImages((shown) => shown.show("t1")),
  showT1c: onImages((shown) => shown.show("t1c")),
  showT2: onImages((shown) => shown.show("t2")),
  showFlair: onImages((shown) => shown.show("flair")),
  nextSlice: scroll(1),
  previousSlice: scroll(-1),
  tenSlicesOn: scroll(10),
  tenSlicesBack: scroll(-10),
  zoomIn: onImages(({ navigation }) => navigation.zoomBy(1.25)),
  zoomOut: onImages(({ navigation }) => navigation.zoomBy(0.8)),
  resetView: onImages(({ navigation }) => navigation.reset()),
  toggleOverlay: onImages(() => (display.overlay = !display.overlay)),
  toggleDisagreement: onImages(() => (display.disagreement = !display.disagreement)),
  toggleCrosshair: onImages(() => (display.crosshair = !display.crosshair)),
  crosshairTool: onImages(() => (display.tool = CROSSHAIR_TOOL)),
  windowTool: onImages(() => (display.tool = WINDOW_TOOL)),
  panTool: onImages(() => (display.tool = PAN_TOOL)),
  zoomTool: onImages(() => (display.tool = ZOOM_TOOL)),
  showShortcuts: () => (display.dialog = "shortcuts"),
};
