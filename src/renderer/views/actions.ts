import { greyUnless, ticked, when, type Action, type Actions } from "../../core/commands/command.ts";
import type { VIEW_COMMANDS } from "../../core/commands/view-commands.ts";
import { LABEL } from "../../core/labels.ts";
import type { Role } from "../../core/roles.ts";
import { PLANES } from "../../core/imaging/planes.ts";
import { canSubtract } from "../read/subtraction-of.ts";
import { app } from "../state/app.svelte.ts";
import type { Case } from "../state/case.svelte.ts";
import { display, LAYOUTS, OVERLAY_STYLES } from "../state/display.svelte.ts";
import { CROSSHAIR_TOOL, PAN_TOOL, WINDOW_TOOL, ZOOM_TOOL } from "./tools.ts";

/** An action that does nothing unless images are on the screen. */
const onImages = (act: (shown: Case) => unknown): Action =>
  when(() => app.step !== "open" && app.step !== "report" && app.case, act);

const scroll = (slices: number): Action =>
  onImages(({ navigation }) => navigation.scroll(navigation.activePlane, slices));

const after = <T>(all: readonly T[], one: T): T => all[(all.indexOf(one) + 1) % all.length];

const layOut = (layout: () => typeof display.layout): Action =>
  when(
    () => app.step === "read" && app.case,
    ({ navigation }) => {
      display.layout = layout();
      navigation.enlarged = undefined;
    },
  );

const chooseLayout = (layout: typeof display.layout): Action =>
  ticked(
    () => display.layout === layout,
    layOut(() => layout),
  );

const toggle = (what: "overlay" | "disagreement" | "crosshair"): Action =>
  ticked(
    () => display[what],
    onImages(() => (display[what] = !display[what])),
  );

const show = (role: Role): Action =>
  greyUnless(
    () => app.case?.roles.includes(role),
    onImages((shown) => {
      shown.show(role);
      shown.navigation.showsSubtraction = false;
    }),
  );

export const VIEW_ACTIONS: Actions<typeof VIEW_COMMANDS> = {
  planesLayout: chooseLayout("planes"),
  surfaceLayout: chooseLayout("surface"),
  sequencesLayout: chooseLayout("sequences"),
  nextLayout: layOut(() => after(LAYOUTS, display.layout)),
  nextPlane: onImages(({ navigation }) => (navigation.activePlane = after(PLANES, navigation.activePlane))),
  toggleEnlarged: onImages(({ navigation }) => navigation.toggleEnlarged(navigation.enlarged ?? "slice")),
  turnSurface: greyUnless(
    () => app.step === "read" && display.layout === "surface",
    onImages(({ navigation }) => navigation.turn(30, 0)),
  ),
  showT1: show("t1"),
  showT1c: show("t1c"),
  showT2: show("t2"),
  showFlair: show("flair"),
  showSubtraction: greyUnless(
    () => app.step === "read" && app.case && canSubtract(app.case),
    onImages(({ navigation }) => (navigation.showsSubtraction = true)),
  ),
  nextSlice: scroll(1),
  previousSlice: scroll(-1),
  tenSlicesOn: scroll(10),
  tenSlicesBack: scroll(-10),
  zoomIn: onImages(({ navigation }) => navigation.zoomBy(1.25)),
  zoomOut: onImages(({ navigation }) => navigation.zoomBy(0.8)),
  resetView: onImages(({ navigation }) => navigation.reset()),
  toggleOverlay: toggle("overlay"),
  peek: onImages(() => (display.isPeeking = true)),
  nextOverlayStyle: onImages(() => (display.overlayStyle = after(OVERLAY_STYLES, display.overlayStyle))),
  toggleEnhancing: onImages(() => display.toggleLabel(LABEL.enhancing)),
  toggleNecrosis: onImages(() => display.toggleLabel(LABEL.necrosis)),
  toggleOedema: onImages(() => display.toggleLabel(LABEL.oedema)),
  toggleCavity: onImages(() => display.toggleLabel(LABEL.cavity)),
  toggleDisagreement: toggle("disagreement"),
  toggleCrosshair: toggle("crosshair"),
  crosshairTool: onImages(() => (display.tool = CROSSHAIR_TOOL)),
  windowTool: onImages(() => (display.tool = WINDOW_TOOL)),
  panTool: onImages(() => (display.tool = PAN_TOOL)),
  zoomTool: onImages(() => (display.tool = ZOOM_TOOL)),
};
