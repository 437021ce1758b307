import { app } from "electron";
import { expect, test, vi } from "vitest";
import { lockDownApp } from "../../../src/main/window/lock-down.ts";

// Chromium asks about a device only where one is plugged in, so a stand-in session puts the question.
vi.mock("electron", async () => {
  const { EventEmitter } = await import("node:events");
  return { app: Object.assign(new EventEmitter(), { commandLine: { appendSwitch: vi.fn() } }) };
});
vi.mock("../../../src/main/window/core-dumps.ts");

test.each(["hid", "serial", "usb"])("a session lets the page use no %s device", (deviceType) => {
  const session = {
    setSpellCheckerLanguages: vi.fn(),
    setSpellCheckerEnabled: vi.fn(),
    setPermissionRequestHandler: vi.fn(),
    setPermissionCheckHandler: vi.fn(),
    setDevicePermissionHandler: vi.fn(),
    on: vi.fn(),
    webRequest: { onBeforeRequest: vi.fn() },
  };
  lockDownApp();
  app.emit("session-created", session);
  const [[mayAsk], [mayUse]] = [session.setPermissionCheckHandler, session.setDevicePermissionHandler].map(
    ({ mock }) => mock.lastCall!,
  );
  expect([mayAsk(null, deviceType), mayUse({ deviceType, origin: "app://gliometer", device: {} })]).toEqual([
    false,
    false,
  ]);
});
