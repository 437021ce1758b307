import type { CaseMeasures } from "../../../core/measure/measures.ts";
import { NOTHING_FOUND } from "../../../core/notice.ts";
import { VERSION } from "../../version.ts";
import { code, OWN_SCHEME } from "./codes.ts";
import { encodeFile, type Attributes } from "./encode-file.ts";
import { contentTime, headerNotes, headerOf, STATUS } from "./header.ts";
import { standingOf, type Signing } from "./pdf.ts";
import { networkNames } from "./provenance.ts";
import type { WrittenSeg } from "./seg.ts";
import { referToFiles, referToSeries, sourceOf, type DicomCase, type DicomObject, type Source } from "./source.ts";
import { lesionGroups, overallGroups, totalGroups } from "./sr-groups.ts";
import * as sr from "./sr-items.ts";
import { lastingUid } from "./uid.ts";
import { description, personName, stamp } from "./values.ts";

/** A signer types a name in any order, so all of it stands as the family name. */
const signerName = (signer: string): string => personName(`${signer.replaceAll(/[=^]/g, " ")}^`);

function observers({ signature }: Signing): sr.Item[] {
  const type = sr.dcm("121005", "Observer Type");
  const device = [
    sr.coded(type, sr.dcm("121007", "Device")),
    sr.uid(sr.dcm("121012", "Device Observer UID"), lastingUid("device", VERSION)),
    sr.text(sr.dcm("121013", "Device Observer Name"), `Gliometer ${VERSION}`),
  ];
  const reader = signature && [
    sr.coded(type, sr.dcm("121006", "Person")),
    sr.person(sr.dcm("121008", "Person Observer Name"), signerName(signature.signer)),
  ];
  return [...device, ...(reader ?? [])].map(sr.asContext);
}

function verification({ signature, institution }: Signing, { attributes }: Source): Attributes {
  if (!signature) return { CompletionFlag: "PARTIAL", VerificationFlag: "UNVERIFIED", PreliminaryFlag: "PRELIMINARY" };
  const { date, time } = stamp(new Date(signature.signedAt));
  const observer = {
    VerifyingObserverName: signerName(signature.signer),
    VerifyingObserverIdentificationCodeSequence: [],
    VerifyingOrganization: description(institution?.split("\n")[0] || attributes.InstitutionName || "") || "Not given",
    VerificationDateTime: date + time,
  };
  const flags = { CompletionFlag: "COMPLETE", VerificationFlag: "VERIFIED", PreliminaryFlag: "FINAL" };
  return { ...flags, VerifyingObserverSequence: [observer] };
}

function evidence(source: Source, seg?: WrittenSeg): Attributes {
  const images = referToSeries(source, (part) => ({ ReferencedSOPSequence: referToFiles(part) }));
  const segments = seg ? [{ SeriesInstanceUID: seg.seriesUid, ReferencedSOPSequence: [seg.reference] }] : [];
  return { StudyInstanceUID: source.studyUid, ReferencedSeriesSequence: [...images, ...segments] };
}

function remarks(whole: DicomCase, { lesions, cautions }: CaseMeasures): sr.Item {
  const sentences = [
    ...(lesions.length === 0 ? [NOTHING_FOUND] : []),
    `Segmented by ${networkNames(whole)}, and measured on a grid of 1 mm.`,
    ...whole.current.notes,
    ...cautions,
    `${STATUS}.`,
  ];
  return sr.container(code("UMLS", "C0034375", "Qualitative Evaluations"), [...new Set(sentences)].map(sr.comment));
}

/** A measurement report (TID 1500) in a Comprehensive 3D SR. With `seg`, each label's volume refers to its segment. */
export function srOf(
  whole: DicomCase,
  measures: CaseMeasures,
  options: Signing & { seg?: WrittenSeg } = {},
): DicomObject {
  const source = sourceOf(whole);
  const header = headerOf(source, "sr", `Gliometer measurements (${standingOf(options)})`);
  const images = referToFiles(source).map((file) => sr.image(file));
  const content = [
    sr.asModifier(
      sr.coded(sr.dcm("121049", "Language of Content Item and Descendants"), code("RFC5646", "en", "English")),
    ),
    ...observers(options),
    sr.asModifier(sr.coded(sr.dcm("121058", "Procedure reported"), sr.dcm("126020", "Multiparametric MRI"))),
    sr.container(sr.dcm("111028", "Image Library"), [sr.container(sr.dcm("126200", "Image Library Group"), images)]),
    sr.container(sr.dcm("126010", "Imaging Measurements"), [
      ...totalGroups(measures, source, options.seg),
      ...measures.lesions.flatMap((lesion) => lesionGroups(lesion, measures, source)),
      ...overallGroups(measures, source),
    ]),
    remarks(whole, measures),
  ];
  const bytes = encodeFile({
    ...header,
    ...contentTime(header),
    ...OWN_SCHEME,
    ...verification(options, source),
    ReferencedPerformedProcedureStepSequence: [],
    PerformedProcedureCodeSequence: [],
    CurrentRequestedProcedureEvidenceSequence: [evidence(source, options.seg)],
    ...sr.container(sr.dcm("126000", "Imaging Measurement Report"), content, "1500"),
    RelationshipType: undefined,
  });
  return { bytes, notes: [...source.notes, ...headerNotes(source)] };
}
