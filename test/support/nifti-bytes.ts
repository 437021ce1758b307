import { writeFileSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";

type Kind =
  "Uint8" | "Int8" | "Int16" | "Uint16" | "Int32" | "Uint32" | "BigInt64" | "BigUint64" | "Float32" | "Float64";

// prettier-ignore
export const DATATYPES: Record<Kind, number> = {
  Uint8: 2, Int16: 4, Int32: 8, Float32: 16, Float64: 64, Int8: 256, Uint16: 512, Uint32: 768, BigInt64: 1024, BigUint64: 1280,
};

/** The type and offset of each field in versions 1 and 2, from nifti1.h and nifti2.h. */
const FIELDS = {
  dim: ["Int16", 40, "BigInt64", 16],
  datatype: ["Int16", 70, "Int16", 12],
  pixdim: ["Float32", 76, "Float64", 104],
  offset: ["Float32", 108, "BigInt64", 168],
  scaling: ["Float32", 112, "Float64", 176],
  units: ["Uint8", 123, "Int32", 500],
  codes: ["Int16", 252, "Int32", 344],
  quaternion: ["Float32", 256, "Float64", 352],
  sform: ["Float32", 280, "Float64", 400],
  intent: ["Int16", 68, "Int32", 504],
} as const;

export interface NiftiOptions extends Partial<Record<keyof typeof FIELDS, number[]>> {
  version?: 1 | 2;
  bigEndian?: boolean;
  kind?: Kind;
  values?: number[];
}

export const VALUES = Array.from({ length: 120 }, (_, i) => i);

/** A NIfTI file made without the product's code: by default 6 x 5 x 4 voxels of 1 x 2 x 3 mm. */
export function niftiBytes({
  version = 1,
  bigEndian = false,
  kind = "Int16",
  values = VALUES,
  ...fields
}: NiftiOptions = {}) {
  const headerBytes = version === 1 ? 348 : 540;
  const sizeOf = (type: Kind) => Number(/\d+/.exec(type)![0]) / 8;
  const start = fields.offset?.[0] || headerBytes + 4;
  const bytes = Buffer.alloc(start + values.length * sizeOf(kind));
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const put = (type: Kind, at: number, numbers: number[]) =>
    numbers.forEach((value, i) =>
      view[`set${type}`](at + i * sizeOf(type), (type.startsWith("Big") ? BigInt(value) : value) as never, !bigEndian),
    );
  const all = {
    dim: [3, 6, 5, 4, 1, 1, 1, 1],
    datatype: [DATATYPES[kind], 8 * sizeOf(kind)],
    pixdim: [1, 1, 2, 3],
    offset: [start],
    codes: [0, 1],
    sform: [1, 0, 0, 10, 0, 2, 0, 20, 0, 0, 3, 30],
    ...fields,
  };
  put("Int32", 0, [headerBytes]);
  bytes.write(version === 1 ? "n+1" : "n+2\0\r\n\x1a\n", version === 1 ? 344 : 4, "latin1");
  for (const [name, numbers] of Object.entries(all)) {
    const [type1, at1, type2, at2] = FIELDS[name as keyof typeof FIELDS];
    put(version === 1 ? type1 : type2, version === 1 ? at1 : at2, numbers);
  }
  put(kind, start, values);
  return bytes;
}

export function saveNifti(path: string, options?: NiftiOptions) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, path.endsWith(".gz") ? gzipSync(niftiBytes(options)) : niftiBytes(options));
  return path;
}
