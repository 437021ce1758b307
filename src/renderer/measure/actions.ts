import { ticked, type Action, type Actions } from "../../core/commands/command.ts";
import type { MEASURE_COMMANDS } from "../../core/commands/measure-commands.ts";
import { atWorkbench } from "../editing/workbench.ts";
import { display } from "../state/display.svelte.ts";
import { CROSSHAIR_TOOL } from "../views/tools.ts";
import { instrumentsOf, type Instruments } from "./instruments.ts";

const withInstruments = (act: (instruments: Instruments) => unknown): Action =>
  atWorkbench((workbench) => act(instrumentsOf(workbench)));

export const MEASURE_ACTIONS: Actions<typeof MEASURE_COMMANDS> = {
  showMeasurements: ticked(
    () => display.isMeasuring,
    atWorkbench(() => {
      display.isMeasuring = !display.isMeasuring;
      display.tool = CROSSHAIR_TOOL;
    }),
  ),
  toggleDiameters: ticked(
    () => display.diameters,
    atWorkbench(() => (display.diameters = !display.diameters)),
  ),
  diametersTool: withInstruments(({ diameters }) => {
    display.isMeasuring = display.overlay = display.diameters = true;
    display.tool = display.tool === diameters ? CROSSHAIR_TOOL : diameters;
  }),
  resetDiameters: withInstruments(({ measurer }) => measurer.current && measurer.resetDiameters(measurer.current.id)),
  shiftTool: withInstruments(({ shift }) => {
    shift.clicks = [];
    display.isMeasuring = true;
    display.tool = display.tool === shift ? CROSSHAIR_TOOL : shift;
  }),
  removeShift: withInstruments(({ measurer }) => measurer.decide({ midlineShift: undefined })),
  rulerTool: withInstruments(({ ruler }) => (display.tool = ruler)),
  clearRulers: withInstruments(({ measurer }) => measurer.decide({ rulers: undefined })),
};
