import type { BrowserWindow } from "electron";
import { MODEL_FOLDER } from "../../core/ipc/contract.ts";
import type { DESKTOP_REQUESTS } from "../../core/ipc/desktop-requests.ts";
import { describeProgram, readLicences } from "./about.ts";
import type { Handlers } from "./answer-requests.ts";
import { Engine, runOnce } from "./engine/engine.ts";
import { chooseLogo, removeLogo } from "./logo.ts";
import { setMenu } from "./menu.ts";
import { commandPage } from "./page.ts";
import { applySettings, chooseFolder, chooseNetworks, networksLike, viewSettings } from "./preferences.ts";

export const desktopHandlers = (window: BrowserWindow): Pick<Handlers, keyof typeof DESKTOP_REQUESTS> => ({
  settings: viewSettings,
  async changeSettings(change) {
    if (change.model) await chooseNetworks(change.model);
    return applySettings(change);
  },
  chooseFolder: ({ which }) => chooseFolder(window, which),
  resetFolder: ({ which }) => applySettings({ [which]: undefined }),
  chooseLogo: () => chooseLogo(window).then(viewSettings),
  removeLogo: () => removeLogo().then(viewSettings),
  async checkProviders() {
    const { model } = await networksLike(MODEL_FOLDER);
    return runOnce(new Engine("Gliometer providers"), "checkProviders", model);
  },
  about: describeProgram,
  licences: readLicences,
  setMenu: (state) => setMenu(state, (command) => commandPage(window, command)),
});
