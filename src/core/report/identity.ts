import { displayName } from "../person-name.ts";
import { ROLES } from "../roles.ts";
import { dotted, patientTitle, readableDate } from "../text.ts";
import type { Reported } from "./reported.ts";

export type Field = readonly [title: string, text: string];

/** Keeps a text that runs from right to left from moving its neighbours. */
export const isolated = (text: string): string => text && `\u2068${text.replace(/[\u2066-\u2069]/g, "")}\u2069`;

export interface Identity {
  readonly name: string;
  readonly fields: readonly Field[];
  /** For the head of every later page. */
  readonly line: string;
}

const SEXES: Record<string, string | undefined> = { F: "Female", M: "Male", O: "Other" };

export function identityOf({ subject, origins }: Pick<Reported, "subject" | "origins">): Identity {
  const { study } = subject;
  const { id, birthDate, sex } = study.patient;
  const own = ROLES.find((role) => subject.series[role]?.study.id === study.id);
  const attributes = own && origins[own]?.attributes;
  const name = patientTitle(study);
  const fields: Field[] = [
    ["Patient ID", id],
    ["Born", readableDate(birthDate)],
    ["Sex", SEXES[sex] ?? sex],
    ["Study date", readableDate(study.date)],
    ["Study", study.description === name ? "" : study.description],
    ["Accession", attributes?.AccessionNumber ?? ""],
    ["Referred by", displayName(attributes?.ReferringPhysicianName ?? "")],
  ];
  return {
    name,
    fields: fields.filter(([, text]) => text),
    line: dotted(
      isolated(name),
      id && `ID ${isolated(id)}`,
      birthDate && `born ${readableDate(birthDate)}`,
      study.date && `study of ${readableDate(study.date)}`,
    ),
  };
}
