import type { CaseSubject, StudyDetails } from "../cases/subject.ts";
import { mayIdentify } from "../may-identify.ts";
import { mapRoles } from "../roles.ts";
import type { Reported } from "./reported.ts";

// For the screen alone, while identities are hidden. What is printed, saved, signed or copied stays whole.

const HIDDEN = "[hidden]";
const DATES = /\b(\d\d? \p{L}{3,9} (19|20)\d\d|\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{2,4})\b/gu;

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

/** Takes dates, and the patient's names and ID, out of any text. It cannot know what else a reader has typed. */
export function textVeil({ study: { patient } }: CaseSubject): (text: string) => string {
  // An initial may as well be the mark of a side, and a few figures a measurement.
  const words = [...patient.name.split(/[\s,^=]+/), patient.id]
    .filter((word) => !/^([A-Za-z]?|\d{1,4})$/.test(word))
    .sort((a, b) => b.length - a.length);
  const names = new RegExp(`(?<![A-Za-z0-9])(${words.map(literal).join("|") || "(?!)"})(?![A-Za-z0-9])`, "giu");
  return (text) => text.replace(DATES, HIDDEN).replace(names, HIDDEN);
}

const nameless = (study: StudyDetails): StudyDetails => ({
  ...study,
  patient: { key: "", name: "Identity hidden", id: "", birthDate: "", sex: "" },
  date: "",
  description: "",
});

export const withoutIdentities = <T extends Reported>(reported: T): T => ({
  ...reported,
  subject: {
    study: nameless(reported.subject.study),
    series: mapRoles(reported.subject.series, ({ series, study }) => ({
      series: { ...series, description: "", problems: [] },
      study: nameless(study),
    })),
  },
  origins: {},
  signatures: reported.signatures.map((signature) => ({ ...signature, signer: HIDDEN })),
  current: {
    ...reported.current,
    notes: reported.current.notes.map((note) => (mayIdentify(note) ? "A note that names a file is hidden." : note)),
  },
});
