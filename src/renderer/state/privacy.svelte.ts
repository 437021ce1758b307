import { mayIdentify } from "../../core/may-identify.ts";
import type { Patient } from "../../core/study.ts";

/** `isHiding` is the switch that hides identities on the screen, for teaching. */
export const privacy = $state({ isHiding: false });

/** For all that the screen shows of a name, ID, date, institution, description or path. */
export const veil = (text: string, standIn = "Hidden"): string => (privacy.isHiding && text ? standIn : text);

/** For errors and notes. One that quotes such details goes whole, as nothing tells where a path with spaces ends. */
export const veilWithin = (message: string): string =>
  mayIdentify(message) ? veil(message, "This message names a file or a study. Show identities to read it.") : message;

const patientsShown: string[] = [];

/** Tells patients apart for as long as the window is open. */
export function standInFor({ key }: Patient): string {
  return `Patient ${patientsShown.indexOf(key) + 1 || patientsShown.push(key)}`;
}
