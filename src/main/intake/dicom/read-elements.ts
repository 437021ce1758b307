import dicomParser, { type ByteStream, type Element } from "dicom-parser";
import { IMAGE_TAGS, TAG } from "./tags.ts";

export type Elements = Record<string, Element>;

/** "end" is the clean end of the bytes, and "broken" an element that is cut off or makes no sense. */
export type Stop = "pixels" | "end" | "broken";

const UNDEFINED_LENGTH = 0xffffffff;
const ITEM = 0xe000;

export const tagNumbers = (tags: Record<string, string>): ReadonlySet<number> =>
  new Set(Object.values(tags).map((tag) => parseInt(tag.slice(1), 16)));

const OF_IMAGES = tagNumbers(IMAGE_TAGS);

interface Reading {
  /** The top-level elements to keep. */
  readonly wanted?: ReadonlySet<number>;
  readonly goesOn?: (position: number) => boolean;
}

const vrAt = (bytes: Uint8Array, position: number): number => (bytes[position + 4] << 8) | bytes[position + 5];
const LONG_VRS = new Set(
  "OB OD OF OL OV OW SQ SV UC UN UR UT UV".split(" ").map((vr) => Buffer.from(vr).readUint16BE()),
);

const isCapital = (byte: number): boolean => byte >= 0x41 && byte <= 0x5a;

export const hasVr = (bytes: Uint8Array, position: number): boolean =>
  isCapital(bytes[position + 4]) && isCapital(bytes[position + 5]);

/** Whether VRs are explicit is read from the first element, since some archives declare one thing and write the other. */
export function readElements(stream: ByteStream, into: Elements, { wanted = OF_IMAGES, goesOn }: Reading): Stop {
  const bytes = stream.byteArray;
  const explicit = hasVr(bytes, stream.position);
  try {
    while (stream.position < bytes.length && (goesOn?.(stream.position) ?? true)) {
      // Zeros, as a failed copy leaves them, would pass for any number of empty implicit elements.
      const isSound = explicit ? hasVr(bytes, stream.position) : !isBlank(stream);
      if (!isSound) return "broken";
      if (skipUnwanted(stream, explicit, wanted)) continue;
      const element = explicit
        ? dicomParser.readDicomElementExplicit(stream, [], TAG.PixelData)
        : dicomParser.readDicomElementImplicit(stream, TAG.PixelData);
      into[element.tag] = element;
      if (element.tag === TAG.PixelData) return "pixels";
    }
  } catch {
    return "broken";
  }
  return stream.position === bytes.length ? "end" : "broken";
}

const isBlank = ({ byteArray, byteArrayParser: order, position }: ByteStream): boolean =>
  order.readUint32(byteArray, position) === 0 && order.readUint32(byteArray, position + 4) === 0;

/** Steps over what intake does not read. That is most of a header, and holds the makers' malformed sequences. */
function skipUnwanted(stream: ByteStream, explicit: boolean, wanted: ReadonlySet<number>): boolean {
  const { byteArray: bytes, byteArrayParser: order, position } = stream;
  if (wanted.has(order.readUint16(bytes, position) * 0x10000 + order.readUint16(bytes, position + 2))) return false;
  const isLong = explicit && LONG_VRS.has(vrAt(bytes, position));
  const value = position + (isLong ? 12 : 8);
  const length = explicit && !isLong ? order.readUint16(bytes, value - 2) : order.readUint32(bytes, value - 4);
  if (length !== UNDEFINED_LENGTH) {
    stream.position = value + length;
    return true;
  }
  // Some makers write implicit items into an explicit sequence.
  const firstElement = value + 8;
  if (!explicit || order.readUint16(bytes, value + 2) !== ITEM) return false;
  if (order.readUint16(bytes, firstElement) === 0xfffe || hasVr(bytes, firstElement)) return false;
  stream.position = value;
  dicomParser.readSequenceItemsImplicit(stream, { tag: "", length, dataOffset: value });
  return true;
}
