import { app } from "electron";
import { allowLargeAllocations } from "../window/engine/engine.ts";
import { lockDownApp, lockDownSession } from "../window/lock-down.ts";
import { openWorkstation } from "../window/open-workstation.ts";
import { declareAppScheme, serveBundle } from "../window/serve-bundle.ts";

lockDownApp();
allowLargeAllocations();
declareAppScheme();
app.on("window-all-closed", () => app.quit());
app.once("ready", () => {
  lockDownSession();
  serveBundle();
  void openWorkstation();
});
