import { once } from "node:events";
import { readdirSync, readFileSync, readlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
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
  vi.stubEnv("http_proxy", address);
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
  expect(preferences).toMatchObject({ webSecurity: true, allowRunningInsecureContent: false, webviewTag: false });
  expect(preferences).toMatchObject({ experimentalFeatures: false, nodeIntegrationInSubFrames: false });
  expect(await app.page.evaluate("[typeof require, typeof process]")).toEqual(["undefined", "undefined"]);
  expect(await app.page.evaluate("Object.keys(gliometer)")).toEqual(["request", "drop", "onCommand"]);
});

test("the content policy stops inline script", async () => {
  await app.page.evaluate(`document.head.append(Object.assign(document.createElement("script"), { text: "ran = 1" }))`);
  expect(await app.page.evaluate("typeof ran")).toBe("undefined");
});

test("the content policy stops made-up code, styles, frames, pictures and connections", async () => {
  const stopped = await app.page.evaluate(async (address) => {
    const stopped = new Set<string>();
    document.addEventListener("securitypolicyviolation", (event) => stopped.add(event.effectiveDirective));
    const elements = { iframe: { src: address }, img: { src: address }, style: { textContent: "p{}" } };
    const added = Object.entries(elements).map(([tag, fields]) => Object.assign(document.createElement(tag), fields));
    document.body.append(...added);
    await Promise.resolve(URL.createObjectURL(new Blob([""])))
      .then((url) => new Worker(url))
      .catch(String);
    setTimeout("1");
    await fetch(address).catch(String);
    for (let tries = 0; stopped.size < 6 && tries < 100; tries++) await new Promise((go) => setTimeout(go, 50));
    for (const element of added) element.remove();
    return [...stopped].sort();
  }, address);
  expect(stopped).toEqual(["connect-src", "frame-src", "img-src", "script-src", "style-src-elem", "worker-src"]);
});

test("the developer tools do not open, and the page cannot set the window's title", async () => {
  await app.page.evaluate(`document.title = "A name"`);
  const state = await app.electron.evaluate(async ({ app, BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows();
    let hasOpened = false;
    app.once("web-contents-created", () => (hasOpened = true));
    window.webContents.openDevTools();
    await new Promise((go) => setTimeout(go, 500));
    return [hasOpened, window.getTitle()];
  });
  expect(state).toEqual([false, "Gliometer"]);
});

test("any other session is as closed as the first, and no name or address resolves in one that is not", async () => {
  const errors = await app.electron.evaluate(async ({ session }, address) => {
    const other = session.fromPartition("other");
    const filtered = await other.fetch(address).catch(String);
    other.webRequest.onBeforeRequest(null);
    return [filtered, await other.fetch(address).catch(String)];
  }, address);
  expect(errors).toEqual([expect.stringContaining("BLOCKED_BY_CLIENT"), expect.stringContaining("NAME_NOT_RESOLVED")]);
});

test("WebRTC, which no content policy covers, may use no UDP", async () => {
  const window = await app.electron.browserWindow(app.page);
  expect(await window.evaluate(({ webContents }) => webContents.getWebRTCIPHandlingPolicy())).toBe(
    "disable_non_proxied_udp",
  );
});

test("the system's proxy is not used", async () => {
  const way = await app.electron.evaluate(({ session }) =>
    session.defaultSession.resolveProxy("http://gliometer.invalid"),
  );
  expect(way).toBe("DIRECT");
});

test("no webview is attached, even in a window that allows the tag", async () => {
  const isRefused = await app.electron.evaluate(async ({ BrowserWindow }, url) => {
    const other = new BrowserWindow({ show: false, webPreferences: { webviewTag: true } });
    const asked = new Promise((resolve) =>
      other.webContents.on("will-attach-webview", (event) => resolve(event.defaultPrevented)),
    );
    await other.loadURL(url);
    await other.webContents.executeJavaScript(`document.body.innerHTML = '<webview src="${url}"></webview>'`);
    return asked.finally(() => setImmediate(() => other.destroy()));
  }, PAGE_URL);
  expect(isRefused).toBe(true);
});

test("a download is cancelled", async () => {
  const before = readdirSync(folder);
  const isCancelled = await app.electron.evaluate(
    ({ session: { defaultSession } }, path) =>
      new Promise((resolve) => {
        defaultSession.once("will-download", (event, item) => {
          if (!event.defaultPrevented) item.setSavePath(path);
          resolve(event.defaultPrevented);
        });
        defaultSession.downloadURL("data:text/plain,text");
      }),
    join(folder, "download"),
  );
  expect([isCancelled, readdirSync(folder)]).toEqual([true, before]);
});

test.runIf(process.platform === "linux")(
  "no process would leave its memory in a crash dump, and no engine has a log",
  async () => {
    await app.drop(folder);
    await app.page.getByText("No DICOM or NIfTI images").waitFor();
    const processes = await app.electron.evaluate(({ app }) => app.getAppMetrics());
    expect(processes.map(({ name, type }) => name ?? type)).toEqual(
      expect.arrayContaining(["Tab", "Gliometer intake"]),
    );
    for (const { pid } of processes) expect(readFileSync(`/proc/${pid}/coredump_filter`, "utf8")).toMatch(/^0+\n$/);
    const [engine] = await app.engines("intake");
    expect([1, 2].map((stream) => readlinkSync(`/proc/${engine}/fd/${stream}`))).toEqual(["/dev/null", "/dev/null"]);
    await app.button("Close study").click();
  },
);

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
  expect(await request("changeSettings", { model: folder })).toEqual(refused(/one of the models/));
  expect(await request("changeSettings", { caseFolder: folder })).toEqual(refused(/does not accept/));
  expect(await request("openCase", { job: 1, id: folder })).toEqual(refused(/no longer in the worklist/));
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
    const isStopped = window.evaluate(
      ({ webContents }, url) =>
        new Promise((resolve) => {
          webContents.once("will-frame-navigate", (event) => resolve(event.defaultPrevented));
          // Chromium itself refuses a file, without an event.
          setTimeout(() => resolve(webContents.getURL() !== url), 3000);
          void webContents.executeJavaScript(`location.href = "${url}"`);
        }),
      url,
    );
    expect(await isStopped).toBe(true);
  }
  expect(connections).toBe(0);
});
