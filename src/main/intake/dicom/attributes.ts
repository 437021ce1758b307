// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- the package has no types of its own
/// <reference path="./dicom-character-set.d.ts" />
import { convertBytes } from "dicom-character-set";
import dicomParser, { type ByteArrayParser, type Element } from "dicom-parser";
import { TAG, type Keyword } from "./tags.ts";

/** A data set or a sequence item, whose values are decoded only when asked for. */
export class Attributes {
  readonly elements: Record<string, Element | undefined>;
  readonly #bytes: Buffer;
  readonly #order: ByteArrayParser;
  readonly #parent?: Attributes;

  constructor(
    elements: Record<string, Element | undefined>,
    bytes: Buffer,
    order: ByteArrayParser,
    parent?: Attributes,
  ) {
    this.elements = elements;
    this.#bytes = bytes;
    this.#order = order;
    this.#parent = parent;
  }

  /** A value in the default character set, such as a code, UID or date. Empty when absent. */
  code(keyword: Keyword): string {
    const element = this.#whole(keyword);
    if (!element) return "";
    return trim(
      this.#bytes.toString("latin1", element.dataOffset, element.dataOffset + Math.min(element.length, 1024)),
    );
  }

  /** A name or description, in the character set that the data set declares, else in Latin-1. */
  text(keyword: Keyword): string {
    const plain = this.code(keyword);
    if (/^[ -~]*$/.test(plain)) return plain;
    const vr = keyword === "PatientName" || keyword === "ReferringPhysicianName" ? "PN" : "LO";
    try {
      return trim(convertBytes(this.#characterSet(), this.bytes(keyword).subarray(0, 1024), { vr }));
    } catch {
      // A character set that the standard does not know must not cost the image.
      return plain;
    }
  }

  /** Decimal or integer strings. Some writers use their locale's decimal comma. */
  numbers(keyword: Keyword): number[] {
    const value = this.code(keyword);
    return value === "" ? [] : value.split("\\").map((part) => (part.trim() ? Number(part.replace(",", ".")) : NaN));
  }

  number(keyword: Keyword): number | undefined {
    const [first] = this.numbers(keyword);
    return Number.isFinite(first) ? first : undefined;
  }

  uint16(keyword: Keyword): number | undefined {
    return this.#binary(keyword, 2, "readUint16");
  }

  uint32(keyword: Keyword): number | undefined {
    return this.#binary(keyword, 4, "readUint32");
  }

  double(keyword: Keyword): number | undefined {
    return this.#binary(keyword, 8, "readDouble");
  }

  bytes(keyword: Keyword): Buffer {
    const { dataOffset = 0, length = 0 } = this.#whole(keyword) ?? {};
    return this.#bytes.subarray(dataOffset, dataOffset + length);
  }

  items(keyword: Keyword): Attributes[] {
    const element = this.elements[TAG[keyword]];
    // A gateway that does not know a sequence passes it on as UN, in implicit little endian.
    if (element?.vr === "UN" && !element.items && this.#whole(keyword)) {
      const stream = new dicomParser.ByteStream(
        dicomParser.littleEndianByteArrayParser,
        this.#bytes,
        element.dataOffset,
      );
      dicomParser.readSequenceItemsImplicit(stream, element);
    }
    return (element?.items ?? []).map(
      ({ dataSet }) =>
        new Attributes(dataSet?.elements ?? {}, this.#bytes, dataSet?.byteArrayParser ?? this.#order, this),
    );
  }

  #characterSet(): string {
    return this.code("SpecificCharacterSet") || (this.#parent ? this.#parent.#characterSet() : "ISO_IR 100");
  }

  #binary(keyword: Keyword, size: number, read: keyof ByteArrayParser): number | undefined {
    const element = this.#whole(keyword);
    return element && element.length >= size ? this.#order[read](this.#bytes, element.dataOffset) : undefined;
  }

  /** A value that the file cuts off counts as absent. */
  #whole(keyword: Keyword): Element | undefined {
    const element = this.elements[TAG[keyword]];
    return element && element.dataOffset + element.length <= this.#bytes.length ? element : undefined;
  }
}

const trim = (value: string): string => value.replaceAll("\0", " ").trim();
