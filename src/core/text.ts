import type { StudyDetails } from "./cases/subject.ts";
import type { Series } from "./study.ts";

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const listed = (items: readonly string[]): string => new Intl.ListFormat("en-GB").format(items);

/** The first few of a list that may be long. */
export const listSome = (items: readonly string[]): string =>
  listed(items.length > 5 ? [...items.slice(0, 4), `${items.length - 4} more`] : items);

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString("en-GB")} ${count === 1 ? one : many}`;

/** Leaves out the parts that a study lacks. */
export const dotted = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" · ");

/** Made when first needed, so that it adds nothing to the command line's start. */
let dates: Intl.DateTimeFormat | undefined;

/** The month is spelt, as 02/01 means two different days. */
export function readableDate(isoDate: string): string {
  dates ??= new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeZone: "UTC" });
  const date = new Date(isoDate);
  return Number.isNaN(date.getTime()) ? isoDate : dates.format(date);
}

/** Whole, unless the images' values are too small for that. */
export const readableValue = (value: number): string =>
  String(Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(2)));

export const patientTitle = ({ patient, description }: StudyDetails): string =>
  patient.name || patient.id || description || "Unnamed patient";

export const patientDetails = ({ patient }: StudyDetails): string =>
  dotted(patient.id && `ID ${patient.id}`, patient.birthDate && `born ${readableDate(patient.birthDate)}`, patient.sex);

export const studyDetails = (study: StudyDetails): string =>
  dotted(readableDate(study.date), study.description !== patientTitle(study) && study.description);

export const seriesTitle = ({ number, description }: Series): string =>
  dotted(number?.toString(), description || "No description");

export function seriesShape({ shape, imageCount, modality }: Series): string {
  if (!shape) return dotted(modality, counted(imageCount, "image"));
  const steps = shape.spacingMm.map((stepMm) => Number(stepMm.toFixed(1))).join(" × ");
  return dotted(capitalised(shape.plane), counted(shape.size[2], "slice"), `${steps} mm`);
}
