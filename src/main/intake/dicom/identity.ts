import { dirname } from "node:path";
import { displayName } from "../../../core/person-name.ts";
import type { Patient } from "../../../core/study.ts";
import type { InputFile } from "../files/input-file.ts";
import type { Attributes } from "./attributes.ts";
import type { ParsedHeader } from "./parse.ts";

export interface SeriesIdentity {
  readonly uid: string;
  readonly number?: number;
  readonly description: string;
  readonly modality: string;
  readonly sopClass: string;
}

/** Whose a file is, and which study and series it belongs to. */
export interface Identity {
  readonly instanceUid: string;
  readonly patient: Patient;
  readonly study: { readonly key: string; readonly date: string; readonly description: string };
  readonly series: SeriesIdentity;
}

/** What anonymisers give to every patient alike. */
const PLACEHOLDER =
  /^(anon\p{L}*|unknown|none|null|n ?a|no ?(id|name)|removed|de ?identified|patient|id|name|test|x+|0+|123456?7?8?9?| )*$/u;

export const simplify = (text: string): string =>
  text
    .toLowerCase()
    .replaceAll(/[\s^=,._/-]+/g, " ")
    .trim();

export function readIdentity({ attributes, sopClass }: ParsedHeader, file: InputFile): Identity {
  const [id, name] = [attributes.text("PatientID"), attributes.text("PatientName")];
  const birthDate = isoDate(attributes.code("PatientBirthDate"));
  const date = isoDate(attributes.code("StudyDate") || attributes.code("SeriesDate"));
  const description = attributes.text("StudyDescription");
  const uid = attributes.code("StudyInstanceUID");
  const isAnonymous = [id, name].every((text) =>
    simplify(text)
      .split(" ")
      .every((word) => word.length < 24 && PLACEHOLDER.test(word)),
  );
  // With neither a patient nor a study UID, only the folder keeps two people apart.
  const study = uid || [date, attributes.code("StudyTime"), description, isAnonymous ? dirname(file.path) : ""].join();
  const person = [id, simplify(name), birthDate];
  // An anonymiser that blanks the patient may also give every study one UID.
  const studyKey = JSON.stringify([study, ...person, isAnonymous && attributes.code("StudyDate")]);
  // A name alone, or a placeholder, does not show that two studies are of one patient.
  const isKnown = !isAnonymous && (!PLACEHOLDER.test(simplify(id).slice(0, 24)) || birthDate !== "");
  const key = isKnown ? JSON.stringify([attributes.code("IssuerOfPatientID"), ...person]) : studyKey;
  return {
    instanceUid: attributes.code("SOPInstanceUID"),
    patient: { key, name: displayName(name), id, birthDate, sex: attributes.code("PatientSex") },
    study: { key: studyKey, date, description },
    series: {
      uid: attributes.code("SeriesInstanceUID"),
      number: attributes.number("SeriesNumber"),
      description: describeSeries(attributes),
      modality: attributes.code("Modality"),
      sopClass,
    },
  };
}

export const describeSeries = (attributes: Attributes): string =>
  attributes.text("SeriesDescription") || attributes.text("ProtocolName");

export const isoDate = (date: string): string => /^(\d{4})\D?(\d\d)\D?(\d\d)/.exec(date)?.slice(1).join("-") ?? "";
