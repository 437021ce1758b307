import { access } from "node:fs/promises";
import { join } from "node:path";
import { userFolders } from "../paths.ts";
import { refuse } from "./disk.ts";
import { ownProfile, settingsPath } from "./profile.ts";
import { readSettings } from "./settings.ts";

/** Not in the usual profile, which Windows copies to the domain's server. A profile of its own keeps its own cases. */
export const defaultCaseFolder = (): string => join(ownProfile() ?? userFolders().data, "cases");

/** A chosen folder must be there: were it made afresh, cases would land beside a drive that is not connected. */
export async function caseFolder(): Promise<string> {
  const { caseFolder: chosen } = await readSettings(settingsPath());
  if (chosen) await access(chosen).catch(refuse(`The case folder ${chosen} cannot be reached.`));
  return chosen ?? defaultCaseFolder();
}
