import { join } from "node:path";
import type { NewCase } from "../../../src/main/store/create-case.ts";
import { readSavedCase, writeSavedCase } from "../../support/saved-case.ts";
import { launch, type Workstation } from "./launch.ts";
import { view } from "./screen.ts";

/** Where the app keeps the cases of a profile. */
export const libraryOf = (profile: string) => join(profile, "cases");

export const caseRow = ({ section }: Workstation, patient: string) =>
  section("Worklist").getByRole("row").filter({ hasText: patient });

export const saveState = ({ page }: Workstation, state: "Saved" | "Not saved") =>
  page.getByTestId("save-state").getByText(state, { exact: true }).waitFor();

/** From the worklist to the Read step. */
export async function reopen(app: Workstation, patient: string) {
  await app.section("Worklist").getByRole("button", { name: patient, exact: true }).first().click();
  await app.section("Volumes").waitFor();
}

/** Saves a case in `profile`, an empty folder, and opens it in a new window. */
export async function openSavedCase(profile: string, made: NewCase) {
  const folder = await writeSavedCase(libraryOf(profile), made);
  const app = await launch([], [], profile);
  await reopen(app, made.subject.study.patient.name);
  return {
    app,
    folder,
    /** What is on the disk, once the window says that all is. */
    async saved() {
      await saveState(app, "Saved");
      return readSavedCase(folder);
    },
  };
}

/** Takes the brush, and returns a function that clicks at a part of the axial view's width and height. */
export async function takeBrush(app: Workstation) {
  await view(app, "axial").getByTestId("mark-left").waitFor();
  await app.page.keyboard.press("b");
  const { x, y, width, height } = (await view(app, "axial").boundingBox())!;
  return (across: number, down: number) => app.page.mouse.click(x + across * width, y + down * height);
}
