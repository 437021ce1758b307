import { app } from "electron";
import { allowLargeAllocations } from "../window/engine/engine.ts";
import { lockDownApp } from "../window/lock-down.ts";
import { openWorkstation } from "../window/open-workstation.ts";
import { declareAppScheme, serveBundle } from "../window/serve-bundle.ts";
import { isFirstStart } from "../window/starts.ts";
import { useProfile } from "../window/use-profile.ts";

useProfile();
lockDownApp();
allowLargeAllocations();
declareAppScheme();
if (isFirstStart()) {
  app.on("window-all-closed", () => app.quit());
  app.once("ready", () => {
    serveBundle();
    void openWorkstation();
  });
} else {
  app.quit();
}
