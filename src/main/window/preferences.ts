import type { BrowserWindow } from "electron";
import { access, constants } from "node:fs/promises";
import { MODEL_FOLDER, type ModelChoice } from "../../core/ipc/contract.ts";
import type { FolderSetting, SettingsView } from "../../core/ipc/settings.ts";
import { Refusal } from "../../core/refusal.ts";
import { BOTH_NETWORKS } from "../../core/segmentation.ts";
import { chooseModels } from "../pipeline/networks/choose-models.ts";
import { listModels } from "../pipeline/networks/manifest.ts";
import type { PipelineRequest } from "../pipeline/run.ts";
import { defaultCaseFolder } from "../store/case-folder.ts";
import { refuse } from "../store/disk.ts";
import { readLetterhead } from "../store/letterhead.ts";
import { settingsPath } from "../store/profile.ts";
import { changeSettings, readSettings, type Settings } from "../store/settings.ts";
import { askForPaths } from "./dialogs.ts";

export type NetworkChoice = Pick<PipelineRequest, "model" | "provider">;

export async function viewSettings(): Promise<SettingsView> {
  const { provider, modelFolder, caseFolder } = await readSettings(settingsPath());
  const folders = { modelFolder, caseFolder: caseFolder ?? defaultCaseFolder(), isDefaultCaseFolder: !caseFolder };
  return { provider, ...folders, ...(await readLetterhead()) };
}

let lastChange: Promise<unknown> = Promise.resolve();

/** Changes take turns, as each reads the file and writes it back. */
export async function applySettings(change: Partial<Settings>): Promise<SettingsView> {
  const apply = (): Promise<void> => changeSettings(settingsPath(), change);
  await (lastChange = lastChange.then(apply, apply));
  return viewSettings();
}

export async function chooseFolder(window: BrowserWindow, which: FolderSetting): Promise<SettingsView> {
  const folder = (await askForPaths(window, which)).at(0);
  if (!folder) return viewSettings();
  if (which === "modelFolder") await chooseModels(folder);
  else await access(folder, constants.W_OK).catch(refuse("Cases cannot be kept there."));
  return applySettings({ [which]: folder, ...(which === "modelFolder" && { model: MODEL_FOLDER }) });
}

/** The first is the default. */
export async function offeredModels(): Promise<ModelChoice[]> {
  const { model, modelFolder } = await readSettings(settingsPath());
  return [
    ...(modelFolder ? [{ name: MODEL_FOLDER, title: "The model folder's networks" }] : []),
    { name: BOTH_NETWORKS, title: "Both networks" },
    ...(await listModels()).map(({ name, title }) => ({ name, title: `${title} alone` })),
  ].sort((a, b) => Number(b.name === model) - Number(a.name === model));
}

/** The pipeline would take any model folder's path, which the page must not be able to name. */
export async function chooseNetworks(name: string): Promise<NetworkChoice> {
  if (!(await offeredModels()).some((model) => model.name === name)) {
    throw new Refusal("Choose one of the models that Gliometer offers.");
  }
  const { provider, modelFolder } = await readSettings(settingsPath());
  return { provider, model: name === MODEL_FOLDER && modelFolder ? modelFolder : name };
}

/** The model that made a case or, if that is no longer offered, the default. */
export async function networksLike(name: string): Promise<NetworkChoice> {
  const offered = await offeredModels();
  return chooseNetworks((offered.find((model) => model.name === name) ?? offered[0]).name);
}
