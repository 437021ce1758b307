import { caseRow } from "./cases.ts";
import type { Workstation } from "./launch.ts";
import { settle } from "./screen.ts";

/** From the worklist to the Compare step of the case whose row has this text. */
export async function compareCase(app: Workstation, text: string) {
  await caseRow(app, text).getByRole("button").first().click();
  await app.section("Volumes").waitFor();
  await app.page.getByRole("navigation").getByRole("button", { name: "Compare" }).click();
}

/** The window as if it held only one of the step's views. */
export function pane(app: Workstation, name: string): Workstation {
  const section = app.section(name);
  return { ...app, page: Object.assign(Object.create(app.page), { getByRole: section.getByRole.bind(section) }) };
}

export async function isIdle(app: Workstation) {
  await settle(app);
  await app.button("Cancel").waitFor({ state: "hidden" });
}

export const textOf = async (app: Workstation, name: string) =>
  (await app.section(name).innerText()).replaceAll(/\s+/g, " ");

export const choose = ({ page }: Workstation, label: string, option: string) =>
  page.getByRole("combobox", { name: label, exact: true }).selectOption({ label: option });
