import { add, cross, dot, scale, type Vec3 } from "../../../core/geometry/vector.ts";
import type { Attributes } from "./attributes.ts";
import type { Image } from "./image.ts";

/** Siemens tiles a volume's slices into one picture. Where its private header is gone, the picture has no place. */
export function unpackMosaic(mosaic: Image, attributes: Attributes): Image[] {
  const header = attributes.bytes("SiemensImageHeader");
  const [tiles] = readSiemensNumbers(header, "NumberOfImagesInMosaic", 1);
  const [x, y, z] = readSiemensNumbers(header, "SliceNormalVector", 3);
  const perSide = Math.ceil(Math.sqrt(tiles));
  const [columns, rows] = [mosaic.columns / perSide, mosaic.rows / perSide];
  const { placement, thicknessMm } = mosaic;
  const isSound = [tiles, columns, rows].every((value) => Number.isInteger(value) && value > 0 && value < 4096);
  if (!placement || !thicknessMm || !isSound || !Number.isFinite(x + y + z))
    return [{ ...mosaic, placement: undefined }];

  // The stated position is that of a picture as large as the mosaic, centred on the first slice.
  const { across, down, spacingMm } = placement;
  const inset = add(
    scale(across, (spacingMm[0] * (mosaic.columns - columns)) / 2),
    scale(down, (spacingMm[1] * (mosaic.rows - rows)) / 2),
  );
  const normal = cross(across, down);
  const step: Vec3 = scale(normal, Math.sign(dot(normal, [x, y, z])) * thicknessMm);
  return Array.from({ length: tiles }, (_, i) => ({
    ...mosaic,
    columns,
    rows,
    stored: { ...mosaic.stored, tile: [(i % perSide) * columns, Math.floor(i / perSide) * rows] },
    placement: { ...placement, position: add(add(placement.position, inset), scale(step, i)) },
  }));
}

/** A CSA field is a 64-byte name and 20 bytes of description, then items: 16 bytes that begin with a length, and text. */
function readSiemensNumbers(header: Buffer, name: string, count: number): number[] {
  const values: number[] = [];
  const start = header.indexOf(`${name}\0`);
  for (let at = start + 84; start >= 0 && values.length < count && at + 16 <= header.length;) {
    const length = header.readUint32LE(at + 4);
    values.push(parseFloat(header.toString("latin1", at + 16, at + 16 + Math.min(length, 64))));
    at += 16 + 4 * Math.ceil(length / 4);
  }
  return values;
}
