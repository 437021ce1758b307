import { app, type Session, type WebContents } from "electron";
import { isAppUrl } from "./bundle-path.ts";
import { leaveMemoryOutOfDumps } from "./core-dumps.ts";

/** Call before the app is ready. It holds for every session and page, also any that is added later. */
export function lockDownApp(): void {
  app.commandLine.appendSwitch("host-resolver-rules", "MAP * ~NOTFOUND");
  app.commandLine.appendSwitch("no-proxy-server");
  leaveMemoryOutOfDumps(process.pid);
  app.on("session-created", lockDownSession);
  app.on("web-contents-created", (_event, contents) => lockDownContents(contents));
}

function lockDownSession(session: Session): void {
  // Electron downloads a dictionary for each language in this list, even with the spell checker off.
  session.setSpellCheckerLanguages([]);
  session.setSpellCheckerEnabled(false);
  session.setPermissionRequestHandler((_contents, _permission, allow) => allow(false));
  session.setPermissionCheckHandler(() => false);
  session.setDevicePermissionHandler(() => false);
  session.on("will-download", (event) => event.preventDefault());
  session.webRequest.onBeforeRequest(({ url }, decide) => decide({ cancel: !isAppUrl(url) }));
}

function lockDownContents(contents: WebContents): void {
  contents.on("will-frame-navigate", (event) => event.preventDefault());
  contents.on("will-attach-webview", (event) => event.preventDefault());
  contents.setWindowOpenHandler(() => ({ action: "deny" }));
  contents.setWebRTCIPHandlingPolicy("disable_non_proxied_udp");
  contents.on("dom-ready", () => app.getAppMetrics().forEach(({ pid }) => leaveMemoryOutOfDumps(pid)));
}
