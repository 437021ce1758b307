import { inflateRawSync } from "node:zlib";
import dicomParser from "dicom-parser";
import { PARTIAL } from "../files/read-bytes.ts";
import { MAX_HEADER_BYTES } from "../limits.ts";
import { Attributes } from "./attributes.ts";
import { hasVr, readElements, type Elements, type Stop } from "./read-elements.ts";
import { DEFLATED, EXPLICIT_BIG, EXPLICIT_LITTLE, IMPLICIT_LITTLE } from "./syntaxes.ts";

export interface ParsedHeader {
  readonly attributes: Attributes;
  readonly sopClass: string;
  readonly syntax: string;
  /** Where the data set begins in the file. A deflated one's offsets count from there, after inflating. */
  readonly bodyOffset: number;
  /** The bytes that the elements' offsets count in. */
  readonly body: Buffer;
  readonly stoppedAt: Stop;
}

const { littleEndianByteArrayParser: LITTLE, bigEndianByteArrayParser: BIG } = dicomParser;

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
export function parseHeader(
  bytes: Buffer,
  wanted?: ReadonlySet<number>,
  maxBytes = MAX_HEADER_BYTES,
): ParsedHeader | undefined {
  const start = findStart(bytes);
  if (start === undefined) return undefined;
  const metaStream = new dicomParser.ByteStream(LITTLE, bytes, Math.min(start, bytes.length - 1));
  const metaElements: Elements = {};
  readElements(metaStream, metaElements, { goesOn: (at) => bytes[at] === 2 && bytes[at + 1] === 0 });
  const meta = new Attributes(metaElements, bytes, LITTLE);
  const bodyOffset = metaStream.position;
  const declared = meta.code("TransferSyntaxUID");

  const isDeflated = declared === DEFLATED;
  const body = isDeflated
    ? inflateRawSync(bytes.subarray(bodyOffset), { ...PARTIAL, maxOutputLength: maxBytes })
    : bytes;
  const position = isDeflated ? 0 : bodyOffset;
  const isBig = declared === EXPLICIT_BIG || (!declared && body[position] === 0 && body[position + 1] === 8);
  const order = isBig ? BIG : LITTLE;
  const elements: Elements = {};
  const stoppedAt =
    position < body.length
      ? readElements(new dicomParser.ByteStream(order, body, position), elements, { wanted })
      : "broken";
  const attributes = new Attributes(elements, body, order);
  return {
    attributes,
    sopClass: attributes.code("SOPClassUID") || meta.code("MediaStorageSOPClassUID"),
    syntax: declared || (isBig ? EXPLICIT_BIG : hasVr(body, position) ? EXPLICIT_LITTLE : IMPLICIT_LITTLE),
    bodyOffset,
    body,
    stoppedAt,
  };
}
