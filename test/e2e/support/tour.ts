import { readdirSync } from "node:fs";
import { join } from "node:path";
import { openCaseFiles } from "../../../src/main/store/case-files.ts";
import { RIGHT, saveVisit, visitOf, withStudy } from "../../support/time-series.ts";
import { saveState } from "./cases.ts";
import type { Workstation } from "./launch.ts";
import { chooseFromMenu } from "./menu.ts";

export interface Tour {
  app: Workstation;
  study: string;
  library: string;
  /** An empty folder. */
  results: string;
  /** Called at each step and dialog. */
  stop: (place: string) => Promise<void>;
}

/** The one case's patient, scanned on an earlier day. */
async function addPrior(library: string) {
  const { subject } = (await openCaseFiles(join(library, readdirSync(library)[0]))).record;
  await saveVisit(library, withStudy(visitOf([{ centre: RIGHT, radiusMm: 10 }]), subject.study), "2019-02-11");
}

/** Takes a study from opening to a signed and exported report, by way of every step and dialog. */
export async function tour({ app, study, library, results, stop }: Tour) {
  const { page, button, section } = app;
  async function inDialog(title: string, open: Promise<unknown>, act?: () => Promise<unknown>) {
    await open;
    await page.getByRole("dialog", { name: title }).waitFor();
    await act?.();
    await stop(title);
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
  }

  await button(/Open a folder/).waitFor();
  await stop("Welcome");
  await inDialog("Settings", chooseFromMenu(app, "showSettings"), () => page.getByText("The fastest").waitFor());
  await inDialog("Mouse and keys", chooseFromMenu(app, "showShortcuts"));
  await inDialog("About", chooseFromMenu(app, "showAbout"));

  await app.drop(study);
  await button("Segment").click({ trial: true });
  await stop("Open");
  await button("Segment").click();
  await saveState(app, "Saved");
  await stop("Check");
  await button("Accept and read").click();
  await section("Volumes").waitFor();
  await stop("Read");
  for (let left = await section("Lesions").getByRole("listitem").count(); left > 0; left--) {
    for (const key of ["a", "n"]) await page.keyboard.press(key);
  }
  await page.keyboard.press("b");
  await stop("Read, with a brush");
  await page.keyboard.press("q");
  await stop("Read, with measurements");
  await inDialog("Segment again", chooseFromMenu(app, "segmentAgain"));

  await addPrior(library);
  await button("Compare").first().click();
  await section("Lesions against the prior").waitFor();
  await button("Cancel").waitFor({ state: "detached" });
  await inDialog("Treatment", button("Treatment…").click(), async () => {
    await page.getByLabel("Date of surgery").fill("2019-03-05");
    await button("Add surgery").click();
  });
  await stop("Compare");
  await inDialog("Join a case", button("Join a case…").click());

  await button("Report").click();
  await page.getByRole("img", { name: /^Page 1/ }).waitFor();
  await page.getByRole("textbox", { name: "Impression" }).fill("Mr Quillfeather is stable since 11 Feb 2019.");
  await stop("Report");
  await inDialog("Sign the report", chooseFromMenu(app, "signReport"));
  await chooseFromMenu(app, "signReport");
  await page.getByRole("dialog").getByRole("button", { name: /^Sign/ }).click();
  await section("Versions").waitFor();
  await stop("Signed report");

  await inDialog("Export", chooseFromMenu(app, "exportResults"));
  await chooseFromMenu(app, "exportResults");
  await app.answerDialog(results);
  await inDialog("Export", button("Choose a folder…").click(), () => page.getByText("were exported").waitFor());
  await app.answerDialog(join(results, "segmentation.nii.gz"));
  await inDialog("Import labels", chooseFromMenu(app, "importLabels"), () => page.getByRole("radio").first().waitFor());
  await app.answerDialog(join(study, "Quillfeather.dcm"));
  await chooseFromMenu(app, "importLabels");
  await page.getByTitle("Dismiss").waitFor();
  await stop("An error");

  await button("Open").click();
  await section("Cases of this study").waitFor();
  await stop("Open, with a case");
  await button("Close study").click();
  await section("Worklist").waitFor();
  await stop("Worklist");
  await inDialog("Delete this case", page.getByTitle("Delete this case").first().click());
}
