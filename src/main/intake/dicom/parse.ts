import { inflateRawSync } from "node:zlib";
import dicomParser, { type ByteStream, type Element } from "dicom-parser";
import { PARTIAL } from "../files/read-bytes.ts";
import { MAX_HEADER_BYTES } from "../limits.ts";
import { Attributes } from "./attributes.ts";
import { DEFLATED, EXPLICIT_BIG, EXPLICIT_LITTLE, IMPLICIT_LITTLE } from "./syntaxes.ts";
import { TAG } from "./tags.ts";

export interface ParsedHeader {
  readonly attributes: Attributes;
  readonly sopClass: string;
  readonly syntax: string;
  /** Where the data set begins in the file. A deflated one's offsets count from there, after inflating. */
  readonly bodyOffset: number;
  /** "end" is the clean end of the bytes, and "broken" an element that is cut off or makes no sense. */
  readonly stoppedAt: "pixels" | "end" | "broken";
}

type Elements = Record<string, Element>;

const { littleEndianByteArrayParser: LITTLE, bigEndianByteArrayParser: BIG } = dicomParser;
const UNDEFINED_LENGTH = 0xffffffff;
const ITEM = 0xe000;

const vrAt = (bytes: Uint8Array, position: number): string =>
  String.fromCharCode(bytes[position + 4], bytes[position + 5]);

const isCapital = (byte: number): boolean => byte >= 0x41 && byte <= 0x5a;
const hasVr = (bytes: Uint8Array, position: number): boolean =>
  isCapital(bytes[position + 4]) && isCapital(bytes[position + 5]);

/** Where the elements begin: after the preamble, or, in files from old archives, at once. */
function findStart(bytes: Buffer): number | undefined {
  if (bytes.toString("latin1", 128, 132) === "DICM") return 132;
  if (bytes.toString("latin1", 0, 4) === "DICM") return 4;
  if (bytes.length < 16) return undefined;
  const isEarlyTag = (group: number, element: number): boolean => (group === 2 || group === 8) && element <= 0x20;
  const isLittle = isEarlyTag(bytes.readUint16LE(0), bytes.readUint16LE(2));
  if (hasVr(bytes, 0)) return isLittle || isEarlyTag(bytes.readUint16BE(0), bytes.readUint16BE(2)) ? 0 : undefined;
  return isLittle && bytes.readUint32LE(4) < 256 && bytes[8 + bytes.readUint32LE(4)] === bytes[0] ? 0 : undefined;
}

/** Parses the start of a file as far as its pixel data. Returns nothing for a file that is not DICOM. */
export function parseHeader(bytes: Buffer): ParsedHeader | undefined {
  const start = findStart(bytes);
  if (start === undefined) return undefined;
  const metaStream = new dicomParser.ByteStream(LITTLE, bytes, Math.min(start, bytes.length - 1));
  const metaElements: Elements = {};
  readElements(metaStream, metaElements, (at) => bytes[at] === 2 && bytes[at + 1] === 0);
  const meta = new Attributes(metaElements, bytes, LITTLE);
  const bodyOffset = metaStream.position;
  const declared = meta.code("TransferSyntaxUID");

  const isDeflated = declared === DEFLATED;
  const body = isDeflated
    ? inflateRawSync(bytes.subarray(bodyOffset), { ...PARTIAL, maxOutputLength: MAX_HEADER_BYTES })
    : bytes;
  const position = isDeflated ? 0 : bodyOffset;
  const isBig = declared === EXPLICIT_BIG || (!declared && body[position] === 0 && body[position + 1] === 8);
  const order = isBig ? BIG : LITTLE;
  const elements: Elements = {};
  const stoppedAt =
    position < body.length ? readElements(new dicomParser.ByteStream(order, body, position), elements) : "broken";
  const attributes = new Attributes(elements, body, order);
  return {
    attributes,
    sopClass: attributes.code("SOPClassUID") || meta.code("MediaStorageSOPClassUID"),
    syntax: declared || (isBig ? EXPLICIT_BIG : hasVr(body, position) ? EXPLICIT_LITTLE : IMPLICIT_LITTLE),
    bodyOffset,
    stoppedAt,
  };
}

/** Whether VRs are explicit is read from the first element, since some archives declare one thing and write the other. */
function readElements(
  stream: ByteStream,
  into: Elements,
  goesOn?: (position: number) => boolean,
): ParsedHeader["stoppedAt"] {
  const bytes = stream.byteArray;
  const explicit = hasVr(bytes, stream.position);
  try {
    while (stream.position < bytes.length && (goesOn?.(stream.position) ?? true)) {
      if (explicit && !hasVr(bytes, stream.position)) return "broken";
      if (explicit && skipAwkwardElement(stream)) continue;
      const element = explicit
        ? dicomParser.readDicomElementExplicit(stream, [], TAG.PixelData)
        : dicomParser.readDicomElementImplicit(stream, TAG.PixelData);
      // Zeros, as a failed copy leaves them, would pass for any number of empty elements.
      if (element.tag === "x00000000" && element.length === 0) return "broken";
      into[element.tag] = element;
      if (element.tag === TAG.PixelData) return "pixels";
    }
  } catch {
    return "broken";
  }
  return stream.position === bytes.length ? "end" : "broken";
}

/**
 * Makers' own sequences are large, of no use here, and the usual place for malformed or implicit items. The 64-bit VRs,
 * such as an extended offset table's, are newer than the parser.
 */
function skipAwkwardElement(stream: ByteStream): boolean {
  const { byteArray: bytes, byteArrayParser: order, position } = stream;
  const vr = vrAt(bytes, position);
  const isPrivateSequence = vr === "SQ" && order.readUint16(bytes, position) % 2 === 1;
  if (!isPrivateSequence && vr !== "OV" && vr !== "SV" && vr !== "UV") return false;
  const length = order.readUint32(bytes, position + 8);
  if (length !== UNDEFINED_LENGTH) {
    stream.seek(12 + length);
    return true;
  }
  const firstElement = position + 20;
  const isEmpty = order.readUint16(bytes, position + 14) !== ITEM || order.readUint16(bytes, firstElement) === 0xfffe;
  if (isEmpty || hasVr(bytes, firstElement)) return false;
  stream.seek(12);
  dicomParser.readSequenceItemsImplicit(stream, { tag: "", length, dataOffset: stream.position });
  return true;
}
