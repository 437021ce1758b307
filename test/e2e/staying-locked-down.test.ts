import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { programPath } from "../../src/main/paths.ts";
import { PAGE_URL } from "../../src/main/window/bundle-path.ts";
import { scratchFolders } from "../support/scratch.ts";
import { launch, type Workstation } from "./support/launch.ts";

const folder = scratchFolders()();
const server = createServer((_request, response) => response.end());
let connections = 0;
let address: string;
let app: Workstation;

const request = (name: string, body: unknown) =>
  app.page.evaluate(`gliometer.request(${JSON.stringify(name)}, ${JSON.stringify(body)})`);
const refused = (words: RegExp) => ({ status: "failed", message: expect.stringMatching(words) });

beforeAll(async () => {
  await once(server.on("connection", () => connections++).listen(0, "127.0.0.1"), "listening");
  address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  app = await launch();
  await app.button(/demo study/).waitFor();
});
afterAll(async () => {
  await app.close();
  server.close();
});

test("the page is sandboxed and sees only the bridge", async () => {
  const window = await app.electron.browserWindow(app.page);
  const preferences = await window.evaluate(({ webContents }) => webContents.getLastWebPreferences());
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
  expect(await app.page.evaluate("[typeof require, typeof process]")).toEqual(["undefined", "undefined"]);
  expect(await app.page.evaluate("Object.keys(gliometer)")).toEqual(["request", "drop", "onCommand"]);
});

test("the content policy stops inline script", async () => {
  await app.page.evaluate(`document.head.append(Object.assign(document.createElement("script"), { text: "ran = 1" }))`);
  expect(await app.page.evaluate("typeof ran")).toBe("undefined");
});

test("neither the page nor its session can reach a server, and no dictionary is wanted", async () => {
  expect(await app.page.evaluate(`fetch("${address}").then(() => "reached", () => "stopped")`)).toBe("stopped");
  const fromSession = await app.electron.evaluate(async ({ session: { defaultSession } }, address) => {
    const error = await defaultSession.fetch(address).catch(String);
    return { error, languages: defaultSession.getSpellCheckerLanguages() };
  }, address);
  expect(fromSession).toEqual({ error: expect.stringContaining("BLOCKED_BY_CLIENT"), languages: [] });
  expect(connections).toBe(0);
});

test("app:// serves the bundle and nothing beside it", async () => {
  const paths = ["index.html", "../main/window.js", "assets/..%2f..%2fmain%2fwindow.js", "assets/absent.js"];
  const statuses = await app.electron.evaluate(
    ({ net }, paths) => Promise.all(paths.map(async (path) => (await net.fetch(`app://gliometer/${path}`)).status)),
    paths,
  );
  expect(statuses).toEqual([200, 404, 404, 404]);
});

test("permissions are denied", async () => {
  expect(await app.page.evaluate("Notification.requestPermission()")).toBe("denied");
  expect(await app.page.evaluate(`navigator.permissions.query({ name: "camera" }).then((p) => p.state)`)).toBe(
    "denied",
  );
});

test("requests outside the contract are refused, and none can name a path", async () => {
  expect(await request("constructor", {})).toEqual(refused(/does not accept/));
  expect(await request("scan", { job: 1, paths: [folder] })).toEqual(refused(/does not accept/));
  expect(await request("scan", { job: 1 })).toEqual(refused(/Choose a folder/));
  const segment = { job: 1, studyId: "any", seriesIds: {}, model: folder, corrections: {} };
  expect(await request("segment", segment)).toEqual(refused(/one of the models/));
  const madeUpFile = `gliometer.drop([new File([], ${JSON.stringify(folder)})])`;
  expect(await app.page.evaluate(madeUpFile)).toEqual(refused(/not a file or folder on this computer/));
});

test("another window's requests are refused, though it has the same page and bridge", async () => {
  const outcome = await app.electron.evaluate(
    async ({ BrowserWindow }, { preload, url }) => {
      const other = new BrowserWindow({ show: false, webPreferences: { preload } });
      await other.loadURL(url);
      return other.webContents.executeJavaScript(`gliometer.request("start", {})`).finally(() => other.destroy());
    },
    { preload: programPath("out/preload/index.cjs"), url: PAGE_URL },
  );
  expect(outcome).toEqual(refused(/own window/));
});

test("the page can neither open a window nor leave", async () => {
  writeFileSync(join(folder, "page.html"), "");
  expect(await app.page.evaluate(`open("${address}")`)).toBeNull();
  const window = await app.electron.browserWindow(app.page);
  for (const url of [address, pathToFileURL(join(folder, "page.html")).href, `${PAGE_URL}?again`]) {
    const leave = `location.href = "${url}"; new Promise((done) => setTimeout(() => done(location.href), 300))`;
    expect(await window.evaluate(({ webContents }, leave) => webContents.executeJavaScript(leave), leave)).toBe(
      PAGE_URL,
    );
  }
  expect(connections).toBe(0);
});
