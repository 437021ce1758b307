import { dotted, patientTitle, readableDate } from "../text.ts";
import type { Reported } from "./reported.ts";

export type Field = readonly [title: string, text: string];

/** Keeps a text that runs from right to left from moving its neighbours. */
export const isolated = (text: string): string => text && `\u2068${text.replace(/[\u2066-\u2069]/g, "")}\u2069`;

export interface Identity {
  readonly name: string;
  readonly fields: readonly Field[];
  /** For the foot of every page. */
  readonly line: string;
}

const SEXES: Record<string, string | undefined> = { F: "Female", M: "Male", O: "Other" };

/** A DICOM person name's first group, as "Family, Given". */
const readableName = (name = ""): string => name.split("=")[0].split("^").slice(0, 2).filter(Boolean).join(", ");

export function identityOf({ subject, origins }: Pick<Reported, "subject" | "origins">): Identity {
  const { study } = subject;
  const { id, birthDate, sex } = study.patient;
  const own = Object.entries(subject.series).find(([, chosen]) => chosen.study.id === study.id)?.[0];
  const attributes = Object.entries(origins).find(([role]) => role === own)?.[1].attributes;
  const name = patientTitle(study);
  const fields: Field[] = [
    ["Patient ID", id],
    ["Born", readableDate(birthDate)],
    ["Sex", SEXES[sex] ?? sex],
    ["Study date", readableDate(study.date)],
    ["Study", study.description === name ? "" : study.description],
    ["Accession", attributes?.AccessionNumber ?? ""],
    ["Referred by", readableName(attributes?.ReferringPhysicianName)],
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
