import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { mapRoles } from "../../src/core/roles.ts";
import { makePhantom } from "../../src/main/demo/phantom.ts";
import { PROTOCOLS } from "../../src/main/demo/protocols.ts";
import { writePhantomStudy } from "../../src/main/demo/write-study.ts";
import { scratchFolders } from "../support/scratch.ts";
import { allWords, filesMatching, seriousFindings } from "./support/inspect.ts";
import { launch, type Workstation } from "./support/launch.ts";
import { menuItem } from "./support/menu.ts";
import { tour } from "./support/tour.ts";

// Every field and folder that may name the patient holds one of these.
const PATIENT = /Quillfeather|Zebedee|QX-?4471|1953-?07-?23|2021-?08-?17/i;
const ON_SCREEN = new RegExp(`.*(${PATIENT.source}|Marrowgate|Thistlewood|\\b(1953|2019|2021)\\b).*`, "gi");

const scratch = scratchFolders();
const [home, outside] = [scratch(), scratch()];
const [profile, temporary] = [join(home, "profile"), join(home, "tmp")];
const [study, library, results] = ["scans", "cases", "results"].map((name) => join(outside, `Quillfeather Z. ${name}`));
const stops: { place: string; findings: string[]; shown: string[]; hidden: string[]; files: string[] }[] = [];
const previews: { shown: string; hidden: string }[] = [];
let output = "";
let app: Workstation;

const everywhere = (field: "findings" | "hidden" | "files") =>
  stops.flatMap((stop) => stop[field].map((found) => `${stop.place}: ${found}`));

/** The text of the PDF that the preview was last drawn from. */
async function previewText() {
  await app.page.getByText("Updating").waitFor({ state: "detached" });
  await app.page.locator("[aria-label=Preview][aria-busy=false]").waitFor();
  const input = Buffer.from(await app.page.evaluate<number[]>("lastPdf"));
  return execFileSync("pdftotext", ["-", "-"], { input, encoding: "utf8" });
}

async function toggleHiding(checked: boolean) {
  await app.page.keyboard.press("Control+Shift+H");
  await vi.waitUntil(async () => (await menuItem(app, "hideIdentities")).checked === checked, 30_000);
}

async function stop(place: string) {
  const hasPreview = place === "Report" || place === "Signed report";
  const previewed = hasPreview ? await previewText() : "";
  const [findings, shown] = [await seriousFindings(app), await allWords(app)];
  await toggleHiding(true);
  if (hasPreview) previews.push({ shown: previewed, hidden: await previewText() });
  const hidden = await allWords(app);
  await toggleHiding(false);
  const files = filesMatching(temporary, PATIENT);
  stops.push({ place, findings, shown: shown.match(ON_SCREEN) ?? [], hidden: hidden.match(ON_SCREEN) ?? [], files });
}

beforeAll(async () => {
  for (const folder of [profile, temporary, library, results]) mkdirSync(folder);
  const protocols = mapRoles(PROTOCOLS, ({ attributes }) => ({
    attributes: { SeriesDescription: `${attributes.SeriesDescription} Quillfeather` },
  }));
  // prettier-ignore
  const attributes = {
    PatientName: "Quillfeather^Zebedee", PatientID: "QX-4471", PatientBirthDate: "19530723", StudyDate: "20210817",
    SeriesDate: "20210817", StudyDescription: "Head of Mr Quillfeather", InstitutionName: "Marrowgate", AccessionNumber: "QX4471",
  };
  await writePhantomStudy(study, makePhantom(), { roles: ["t1c", "flair"], protocols, attributes });
  writeFileSync(join(study, "Quillfeather.dcm"), Buffer.concat([Buffer.alloc(128), Buffer.from("DICM cut short")]));
  const settings = { institution: "Marrowgate", reader: "Dr Thistlewood", model: "soresunet" };
  writeFileSync(join(profile, "settings.json"), JSON.stringify({ ...settings, caseFolder: library }));

  for (const name of ["HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME"]) vi.stubEnv(name, home);
  vi.stubEnv("TMPDIR", temporary);
  app = await launch([], [], profile);
  const { stdout, stderr } = app.electron.process();
  for (const stream of [stdout, stderr]) stream!.on("data", (text) => (output += text));
  app.page.on("console", (message) => (output += message.text()));
  await app.page.evaluate(`{
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message.action === "GetDocRequest") window.lastPdf = [...message.data.data];
      post.call(this, message, ...rest);
    };
  }`);
  await tour({ app, study, library, results, stop });
});
afterAll(() => app.close());

test("axe-core finds nothing serious on any step or dialog, though it sees faint text and a nameless button", async () => {
  await app.page.evaluate(
    `document.body.insertAdjacentHTML("beforeend", '<button></button><font color="#333333">Faint</font>')`,
  );
  expect((await seriousFindings(app)).map((finding) => finding.split(":")[0])).toEqual([
    "button-name",
    "color-contrast",
  ]);
  expect(everywhere("findings")).toEqual([]);
  expect(app.pageErrors).toEqual([]);
});

test("the switch hides what every step, dialog, tooltip and menu otherwise shows", () => {
  expect(stops.filter(({ shown }) => shown.length === 0).map(({ place }) => place)).toEqual([
    "Welcome",
    "Mouse and keys",
    "About",
  ]);
  expect(everywhere("hidden")).toEqual([]);
});

test("it hides the same in the report's preview, draft or signed", () => {
  expect(previews.map(({ shown }) => PATIENT.test(shown))).toEqual([true, true]);
  expect(previews.map(({ hidden }) => hidden.match(ON_SCREEN))).toEqual([null, null]);
});

test("it is still on after a restart", async () => {
  await toggleHiding(true);
  await app.close();
  app = await launch([], [], profile);
  await app.section("Worklist").waitFor();
  expect((await allWords(app)).match(ON_SCREEN)).toBeNull();
});

test("no log, temporary file or file of the profile names the patient, but for the case folder that was chosen", () => {
  expect(filesMatching(library, PATIENT)).not.toEqual([]);
  expect(everywhere("files")).toEqual([]);
  expect(output).not.toMatch(PATIENT);
  expect(filesMatching(home, PATIENT)).toEqual([join(profile, "settings.json")]);
  expect(readFileSync(join(profile, "settings.json"), "utf8").replace(library, "")).not.toMatch(PATIENT);
});
