import type { Workstation } from "./launch.ts";

/** Exports the formats that the dialog offers first, and returns what it then says. */
export async function exportTo(app: Workstation, folder: string) {
  const dialog = app.page.getByRole("dialog", { name: "Export" });
  await app.answerDialog(folder);
  if (!(await dialog.isVisible())) await app.button("Export").click();
  await app.button("Choose a folder…").click();
  await dialog.getByText("The results were exported").or(dialog.getByRole("alert")).waitFor();
  const said = await dialog.innerText();
  await app.page.keyboard.press("Escape");
  await dialog.waitFor({ state: "hidden" });
  return said;
}
