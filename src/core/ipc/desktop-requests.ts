import { z } from "zod";
import { COMMANDS, type CommandName } from "../commands.ts";
import { LONGEST_INSTITUTION, LONGEST_READER, PAPERS } from "../letterhead.ts";
import { PROVIDER_WISHES } from "../segmentation.ts";
import { name, nothing } from "./fields.ts";
import { FOLDER_SETTINGS, type ProviderReport, type SettingsView } from "./settings.ts";

export const RECENT_CASES = 10;

const folderSetting = z.strictObject({ which: z.enum(FOLDER_SETTINGS) });
const COMMAND_NAMES = Object.keys(COMMANDS) as CommandName[];
const commands = z.array(z.enum(COMMAND_NAMES)).max(COMMAND_NAMES.length);

export const DESKTOP_REQUESTS = {
  settings: nothing,
  changeSettings: z
    .strictObject({
      provider: z.enum(PROVIDER_WISHES),
      model: name,
      institution: z.string().max(LONGEST_INSTITUTION),
      reader: z.string().max(LONGEST_READER),
      paper: z.enum(PAPERS),
    })
    .partial(),
  chooseFolder: folderSetting,
  resetFolder: folderSetting,
  chooseLogo: nothing,
  removeLogo: nothing,
  checkProviders: nothing,
  about: nothing,
  licences: nothing,
  setMenu: z.strictObject({
    disabled: commands,
    ticked: commands,
    isTyping: z.boolean(),
    recent: z.array(z.strictObject({ id: name, label: name })).max(RECENT_CASES),
  }),
};

export interface About {
  readonly version: string;
  readonly isTestBuild: boolean;
  /** What the program runs on and with, each with its version. */
  readonly parts: readonly (readonly [name: string, version: string])[];
}

export interface DesktopReplies {
  settings: SettingsView;
  changeSettings: SettingsView;
  chooseFolder: SettingsView;
  resetFolder: SettingsView;
  chooseLogo: SettingsView;
  removeLogo: SettingsView;
  checkProviders: ProviderReport;
  about: About;
  licences: string;
}
