import { basename } from "node:path";
import { explain } from "../files/explain.ts";
import type { InputFile } from "../files/input-file.ts";
import { readStart } from "../files/read-bytes.ts";
import { checkFileSize, MAX_HEADER_BYTES } from "../limits.ts";
import { readIdentity, type Identity } from "./identity.ts";
import type { Image } from "./image.ts";
import { whyNoImages } from "./kinds.ts";
import { parseHeader, type ParsedHeader } from "./parse.ts";
import { readImages } from "./read-images.ts";
import { TAG } from "./tags.ts";

export type DicomFile =
  | { readonly kind: "stray" }
  /** A DICOMDIR, with the series UID of each instance that it lists. */
  | { readonly kind: "directory"; readonly listed: ReadonlyMap<string, string> }
  | { readonly kind: "damaged"; readonly reason: string; readonly identity?: Identity }
  | { readonly kind: "other"; readonly reason: string; readonly identity: Identity }
  | { readonly kind: "images"; readonly images: readonly Image[]; readonly identity: Identity };

const DICOMDIR_CLASS = "1.2.840.10008.1.3.10";
const FIRST_READ_BYTES = 1 << 15;

export function readDicomFile(file: InputFile): DicomFile {
  let identity;
  try {
    const header = readHeader(file);
    if (!header)
      return hasDicomName(file) ? { kind: "damaged", reason: "It is empty or not DICOM." } : { kind: "stray" };
    if (header.sopClass === DICOMDIR_CLASS) return { kind: "directory", listed: readDirectory(header) };
    identity = readIdentity(header, file);
    const reason = whyNoImages(header);
    if (reason) return { kind: "other", reason, identity };
    if (header.stoppedAt !== "pixels") {
      const isIdentified = Object.keys(header.attributes.elements).some((tag) => tag > TAG.SeriesNumber);
      const reason = "Its pixels are missing: it is cut short or damaged. Copy or export it again.";
      return { kind: "damaged", reason, identity: isIdentified ? identity : undefined };
    }
    return { kind: "images", images: readImages(header, file), identity };
  } catch (error) {
    return { kind: "damaged", reason: explain(error), identity };
  }
}

/** An ending, or a name such as IM000012 that CDs use. */
const hasDicomName = ({ path }: InputFile): boolean => /\.(dcm|ima|dicom)$|^(i|im|img|mr)?_?\d+$/i.test(basename(path));

/** Reads more and more of the file, until its header is whole. */
export function readHeader(file: InputFile): ParsedHeader | undefined {
  for (let length = FIRST_READ_BYTES; ; length *= 4) {
    const bytes = readStart(file, length);
    const header = parseHeader(bytes);
    if (header) checkFileSize(file.sizeBytes);
    const isAll = bytes.length >= file.sizeBytes || length >= MAX_HEADER_BYTES;
    if (!header || isAll || header.stoppedAt === "pixels") return header;
    if (header.attributes.code("SeriesNumber") && whyNoImages(header)) return header;
  }
}

function readDirectory({ attributes }: ParsedHeader): Map<string, string> {
  const listed = new Map<string, string>();
  let seriesUid = "";
  for (const record of attributes.items("DirectoryRecordSequence")) {
    seriesUid = record.code("SeriesInstanceUID") || seriesUid;
    const instanceUid = record.code("ReferencedSOPInstanceUIDInFile");
    if (instanceUid) listed.set(instanceUid, seriesUid);
  }
  return listed;
}
