import { listed } from "../../../core/text.ts";
import { VERSION } from "../../version.ts";
import type { Attributes } from "./encode-file.ts";
import type { Source } from "./source.ts";
import { newUid } from "./uid.ts";
import { age, amount, date, description, identifier, personName, sex, stamp, time } from "./values.ts";

type Repairs = Readonly<Record<string, (text: string) => string>>;

const shortIdentifier = (text: string): string => identifier(text, 16);

/** Written even when empty. */
// prettier-ignore
const REQUIRED: Repairs = {
  PatientName: personName, PatientID: identifier, PatientBirthDate: date, PatientSex: sex, StudyDate: date,
  StudyTime: time, StudyID: shortIdentifier, AccessionNumber: shortIdentifier, ReferringPhysicianName: personName,
};

// prettier-ignore
const OPTIONAL: Repairs = {
  IssuerOfPatientID: identifier, PatientAge: age, PatientSize: amount, PatientWeight: amount, StudyDescription: description,
};

/** An archive files an object by these, so their loss is worth a note. */
const FILED_BY = { PatientID: "patient ID", AccessionNumber: "accession number", PatientBirthDate: "birth date" };

/** Series numbers lie well above a scanner's. */
const KINDS = {
  seg: { SOPClassUID: "1.2.840.10008.5.1.4.1.1.66.4", Modality: "SEG", SeriesNumber: 9001 },
  rtstruct: { SOPClassUID: "1.2.840.10008.5.1.4.1.1.481.3", Modality: "RTSTRUCT", SeriesNumber: 9002 },
  sr: { SOPClassUID: "1.2.840.10008.5.1.4.1.1.88.34", Modality: "SR", SeriesNumber: 9003 },
  pdf: { SOPClassUID: "1.2.840.10008.5.1.4.1.1.104.1", Modality: "DOC", SeriesNumber: 9004 },
};

export const STATUS = "For research only: Gliometer is not a cleared medical device";

export interface Header extends Attributes {
  readonly SOPClassUID: string;
  readonly SOPInstanceUID: string;
  readonly SeriesInstanceUID: string;
  readonly SeriesDate: string;
  readonly SeriesTime: string;
}

function copyPatientAndStudy({ attributes }: Source): Attributes {
  const repaired = (repairs: Repairs): [string, string][] =>
    Object.entries(repairs).map(([keyword, repair]) => [keyword, repair(attributes[keyword] ?? "")]);
  const methods = (attributes.DeidentificationMethod ?? "").split("\\").map((method) => description(method));
  return {
    ...Object.fromEntries([...repaired(REQUIRED), ...repaired(OPTIONAL).filter(([, value]) => value)]),
    ...(attributes.PatientIdentityRemoved === "YES" && {
      PatientIdentityRemoved: "YES",
      DeidentificationMethod: methods.some(Boolean) ? methods.filter(Boolean) : "As in the source images",
    }),
  };
}

export function headerNotes({ attributes }: Source): string[] {
  const lost = Object.entries(FILED_BY).filter(([key]) => attributes[key] && !REQUIRED[key](attributes[key]));
  const names = listed(lost.map(([, name]) => name));
  return names ? [`The DICOM objects leave out the ${names}, for which the images hold no valid DICOM value.`] : [];
}

/** Patient, study, series, equipment and instance. Each object is a new series of its own. */
export function headerOf(source: Source, kind: keyof typeof KINDS, title: string): Header {
  const now = stamp(new Date());
  return {
    SpecificCharacterSet: "ISO_IR 192",
    ...copyPatientAndStudy(source),
    ...KINDS[kind],
    StudyInstanceUID: source.studyUid,
    SeriesInstanceUID: newUid(),
    SeriesDescription: title,
    SeriesDate: now.date,
    SeriesTime: now.time,
    SOPInstanceUID: newUid(),
    InstanceNumber: 1,
    InstanceCreationDate: now.date,
    InstanceCreationTime: now.time,
    Manufacturer: "Gliometer",
    ManufacturerModelName: "Gliometer",
    DeviceSerialNumber: "0",
    SoftwareVersions: VERSION,
  };
}

export const contentTime = (header: Header): Attributes => ({
  ContentDate: header.SeriesDate,
  ContentTime: header.SeriesTime,
});

export const frameOfReference = ({ frameUid, attributes }: Source): Attributes => ({
  FrameOfReferenceUID: frameUid,
  PositionReferenceIndicator: description(attributes.PositionReferenceIndicator ?? ""),
});
