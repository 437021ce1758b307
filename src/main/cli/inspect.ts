import type { Command } from "commander";
import { ROLE_NAMES, roleEntries } from "../../core/roles.ts";
import type { Series, Study } from "../../core/study.ts";
import { printResult, table } from "./output.ts";
import { scanStudies } from "./scan-input.ts";

export function addInspect(program: Command): void {
  program
    .command("inspect")
    .description("list the studies and series in the input, with their roles and problems")
    .argument("<input...>", "folders, zip files, or DICOM or NIfTI files")
    .action(async (inputs: string[], _options, command: Command) => {
      const { listing } = await scanStudies(inputs);
      const { studies, fileCount, problems } = listing;
      const total = `${studies.length} ${studies.length === 1 ? "study" : "studies"} in ${fileCount} ${fileCount === 1 ? "file" : "files"}.`;
      printResult(command, listing, [...studies.flatMap(describeStudy), ...problems, total]);
    });
}

function describeStudy(study: Study): string[] {
  const { patient, date, description, series, proposal } = study;
  const heading = [patient.name, patient.id && `ID ${patient.id}`, date, description].filter(Boolean).join(" | ");
  const head = ["Series", "Description", "Role", "Images", "Size", "Voxel (mm)", "Plane", "Id"];
  const rows = table([head, ...series.map((one) => rowOf(one, study))], [0, 3]);
  const lines = [
    rows[0],
    ...series.flatMap((one, i) => [rows[i + 1], ...remarksOn(one).map((remark) => `        - ${remark}`)]),
    ...proposal.doubts.map(({ reason }) => `Unsure: ${reason}`),
  ];
  return [`Study ${study.id}: ${heading || "no patient details"}`, ...lines.map((line) => `  ${line}`), ""];
}

function rowOf({ id, number, description, imageCount, shape, unusable }: Series, { proposal }: Study): string[] {
  const role = roleEntries(proposal.seriesIds).find(([, chosen]) => chosen === id)?.[0];
  const mark = proposal.doubts.some((doubt) => doubt.role === role) ? "?" : "";
  return [
    String(number ?? ""),
    description,
    role ? ROLE_NAMES[role] + mark : unusable ? "not usable" : "",
    String(imageCount),
    shape?.size.join(" × ") ?? "",
    shape?.spacingMm.map((stepMm) => Number(stepMm.toFixed(2))).join(" × ") ?? "",
    shape?.plane ?? "",
    id,
  ];
}

const remarksOn = ({ unusable, problems }: Series): string[] => [
  ...new Set([...(unusable ? [unusable] : []), ...problems]),
];
