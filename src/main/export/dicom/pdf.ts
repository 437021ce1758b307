import type { Signature } from "../../../core/report/signature.ts";
import { code } from "./codes.ts";
import { encodeFile } from "./encode-file.ts";
import { contentTime, headerNotes, headerOf } from "./header.ts";
import { referToFiles, sourceOf, type DicomCase, type DicomObject } from "./source.ts";
import { stamp } from "./values.ts";

/** Who has signed the report, if it still stands, and where. */
export interface Signing {
  readonly signature?: Signature;
  readonly institution?: string;
}

export const standingOf = ({ signature }: Signing): string =>
  signature ? `signed, version ${signature.version}` : "DRAFT";

export function encapsulatedPdfOf(whole: DicomCase, pdf: Uint8Array, signing: Signing = {}): DicomObject {
  const source = sourceOf(whole);
  const title = `Gliometer report (${standingOf(signing)})`;
  const header = headerOf(source, "pdf", title);
  const signed = signing.signature && stamp(new Date(signing.signature.signedAt));
  const bytes = encodeFile({
    ...header,
    ...(signed ? { ContentDate: signed.date, ContentTime: signed.time } : contentTime(header)),
    ConversionType: "WSD",
    AcquisitionDateTime: "",
    BurnedInAnnotation: "YES",
    DocumentTitle: title,
    ConceptNameCodeSequence: [code("LN", "18748-4", "Diagnostic Imaging Report")],
    VerificationFlag: signed ? "VERIFIED" : "UNVERIFIED",
    SourceInstanceSequence: referToFiles(source),
    MIMETypeOfEncapsulatedDocument: "application/pdf",
    EncapsulatedDocument: [new Uint8Array(pdf).buffer],
    EncapsulatedDocumentLength: pdf.length,
  });
  return { bytes, notes: headerNotes(source) };
}
