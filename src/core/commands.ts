import { CASE_COMMANDS } from "./commands/case-commands.ts";
import type { CommandInfo } from "./commands/command.ts";
import { DESKTOP_COMMANDS } from "./commands/desktop-commands.ts";
import { EDIT_COMMANDS, EDIT_TOOL_COMMANDS, LESION_COMMANDS } from "./commands/edit-commands.ts";
import { MEASURE_COMMANDS } from "./commands/measure-commands.ts";
import { FOLLOW_UP_COMMANDS } from "./commands/follow-up-commands.ts";
import { REPORT_COMMANDS } from "./commands/report-commands.ts";
import { TRANSFER_COMMANDS } from "./commands/transfer-commands.ts";
import { VIEW_COMMANDS } from "./commands/view-commands.ts";

/** The one table behind the menu, the keys, the tooltips and the list of shortcuts. */
export const COMMANDS = {
  ...CASE_COMMANDS,
  ...VIEW_COMMANDS,
  ...EDIT_COMMANDS,
  ...EDIT_TOOL_COMMANDS,
  ...LESION_COMMANDS,
  ...MEASURE_COMMANDS,
  ...FOLLOW_UP_COMMANDS,
  ...REPORT_COMMANDS,
  ...TRANSFER_COMMANDS,
  ...DESKTOP_COMMANDS,
};

export type CommandName = keyof typeof COMMANDS;

export const commandEntries = (): [CommandName, CommandInfo][] =>
  Object.entries(COMMANDS) as [CommandName, CommandInfo][];

const KEY_SIGNS: Record<string, string> = { Plus: "+", Up: "↑", Down: "↓", Left: "←", Right: "→" };

export const shownKey = ({ keys = [] }: CommandInfo): string | undefined =>
  keys.at(0)?.replace(/\w+$/, (key) => KEY_SIGNS[key] ?? key);

export function tooltip(name: CommandName): string {
  const [key, title] = [shownKey(COMMANDS[name]), COMMANDS[name].title.replace("…", "")];
  return key ? `${title} (${key})` : title;
}
