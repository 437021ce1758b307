import { isAssessable } from "../../core/labels.ts";
import type { CaseMeasures } from "../../core/measure/index.ts";
import { DICOM_FORMATS, type Format } from "../../core/transfer/formats.ts";
import { readLetterhead } from "../store/letterhead.ts";
import type { WholeCase } from "../store/whole-case.ts";
import { measurementsCsv } from "./csv.ts";
import { whyNoDicom } from "./dicom/source.ts";
import type { Measurements } from "./measurements.ts";
import { NAMES, SURFACES } from "./names.ts";
import type { OutputFile } from "./place-files.ts";

type MadeFile = OutputFile & { readonly notes?: readonly string[] };

export interface Material {
  readonly whole: WholeCase;
  readonly measures: CaseMeasures;
  readonly measurements: Measurements;
}

const DRAFT_NOTE = "The report is a draft. A reader signs it in the window's Report step.";

async function makeReport(whole: WholeCase): Promise<MadeFile> {
  const { reportOf } = await import("./report/index.ts");
  const { pdf, signature } = await reportOf(whole, await readLetterhead());
  return { name: NAMES.pdf, bytes: pdf, notes: signature ? [] : [DRAFT_NOTE] };
}

async function makeDicom(
  { whole, measures }: Material,
  formats: readonly Format[],
  pdf?: Uint8Array,
): Promise<MadeFile[]> {
  if (whyNoDicom(whole) || !(pdf || formats.some((format) => DICOM_FORMATS.includes(format)))) return [];
  const { encapsulatedPdfOf, rtstructOf, segOf, srOf } = await import("./dicom/index.ts");
  const signing = { signature: whole.signature, institution: (await readLetterhead()).institution };
  const seg = formats.includes("seg") ? segOf(whole, measures) : undefined;
  const files: MadeFile[] = seg ? [{ ...seg, name: NAMES.seg }] : [];
  if (formats.includes("rtstruct")) files.push({ ...rtstructOf(whole, measures), name: NAMES.rtstruct });
  if (formats.includes("sr")) files.push({ ...srOf(whole, measures, { ...signing, seg }), name: NAMES.sr });
  if (pdf) files.push({ ...encapsulatedPdfOf(whole, pdf, signing), name: NAMES.dicomPdf });
  return files;
}

async function makeSurfaces({ current: { labels, roles } }: WholeCase): Promise<MadeFile[]> {
  const { encodeStl } = await import("./stl/index.ts");
  return SURFACES.flatMap(({ name, labels: values, region }) => {
    const bytes = !region || isAssessable(region, roles) ? encodeStl(labels, values) : undefined;
    return bytes ? [{ name, bytes }] : [];
  });
}

/** The files of these formats, with what the user must know about them. Each library is loaded only when needed. */
export async function makeFiles(
  material: Material,
  formats: readonly Format[],
): Promise<{ files: OutputFile[]; notes: string[] }> {
  const { whole, measures, measurements } = material;
  const report = formats.includes("pdf") ? await makeReport(whole) : undefined;
  const named: MadeFile[] = [...(await makeDicom(material, formats, report?.bytes)), ...(report ? [report] : [])];
  if (formats.includes("csv")) {
    const text = measurementsCsv(whole.subject.study, measurements, measures.cavityMl);
    named.push({ name: NAMES.csv, bytes: Buffer.from(text) });
  }
  const surfaces = formats.includes("stl") ? await makeSurfaces(whole) : [];
  const notes = new Set(named.flatMap(({ notes = [] }) => notes));
  if (formats.includes("stl") && surfaces.length === 0) notes.add("There is no STL file, as there is no surface.");
  return { files: [...named.map((file) => ({ ...file, namesPatient: true })), ...surfaces], notes: [...notes] };
}
