import type { CaseSubject, ChosenSeries } from "../cases/subject.ts";
import { CORRECTED_NOTE } from "../editing/current.ts";
import { filledRoles, missingRoles, ROLE_NAMES, roleEntries } from "../roles.ts";
import { BOTH_NETWORKS, PROVIDER_NAMES } from "../segmentation.ts";
import { capitalised, dotted, listed, readableDate, seriesShape } from "../text.ts";
import { isolated, type Field } from "./identity.ts";
import { describeReaderChange } from "./reader-change.ts";
import { unreviewedOf, type Reported } from "./reported.ts";

const CHECKSUM_DIGITS = 12;

function describeSeries(subject: CaseSubject, { series, study }: ChosenSeries): string {
  const title = [series.number !== undefined && `Series ${series.number}`, isolated(series.description)];
  const borrowed = study.id !== subject.study.id && `from another study ${readableDate(study.date)}`.trim();
  return [dotted(...title, seriesShape(series), borrowed), ...series.problems].join("\n");
}

function seriesFields(subject: CaseSubject): Field[] {
  const used = roleEntries(subject.series).map(([role, chosen]): Field => [
    capitalised(ROLE_NAMES[role]),
    describeSeries(subject, chosen),
  ]);
  const missing = missingRoles(filledRoles(subject.series)).map((role) => ROLE_NAMES[role]);
  return missing.length > 0 ? [...used, ["Missing", capitalised(listed(missing))]] : used;
}

/** A model folder's path is left out, as it may name a person. The checksums tell its networks from the bundled ones. */
function describeModel({ segmentation: { networks, provider }, settings: { model } }: Reported): string {
  const isBundled = model === BOTH_NETWORKS || networks.some(({ name }) => name === model);
  const titles = networks.map(({ title, sha256 }) =>
    sha256 ? `${isolated(title)} (SHA-256 ${sha256.slice(0, CHECKSUM_DIGITS)})` : isolated(title),
  );
  return `${listed(titles)}${isBundled ? "" : ", from a model folder"}, on ${PROVIDER_NAMES[provider]}`;
}

const segmentedBy = ({ software: older }: Reported, current: string): string | false =>
  older !== undefined && !current.startsWith(older) && `segmented by ${older}`;

export const provenanceOf = (reported: Reported, software: string): Field[] => [
  ...seriesFields(reported.subject),
  ["Model", describeModel(reported)],
  ["Software", dotted(software, segmentedBy(reported, software))],
  ["Reader's changes", describeReaderChange(reported)],
];

/** What must be read with the figures. */
export function cautionsOf({ current, measures }: Reported): string[] {
  const ids = unreviewedOf(measures).map(({ id }) => id);
  const which =
    ids.length === measures.lesions.length ? "any lesion" : `lesion${ids.length > 1 ? "s" : ""} ${listed(ids)}`;
  const cautions = [
    ...(ids.length > 0 ? [`No reader has reviewed ${which}.`] : []),
    ...current.notes.filter((note) => note !== CORRECTED_NOTE),
    ...measures.cautions,
  ];
  return [...new Set(cautions)];
}
