import { promisify } from "node:util";
import { constants, crc32, deflateRaw } from "node:zlib";

const PIECE_BYTES = 1 << 20;
const GZIP_HEADER = Buffer.from("1f8b08000000000004ff", "hex");

/** One ordinary gzip member, whose pieces are deflated side by side on Node's threads, as pigz does it. */
export async function gzipInPieces(parts: readonly Uint8Array[]): Promise<Buffer> {
  const pieces = parts.flatMap((part) =>
    Array.from({ length: Math.ceil(part.length / PIECE_BYTES) }, (_, i) =>
      part.subarray(i * PIECE_BYTES, (i + 1) * PIECE_BYTES),
    ),
  );
  const deflating = pieces.map((piece, i) =>
    promisify(deflateRaw)(piece, {
      level: constants.Z_BEST_SPEED,
      chunkSize: PIECE_BYTES,
      finishFlush: i < pieces.length - 1 ? constants.Z_SYNC_FLUSH : constants.Z_FINISH,
    }),
  );
  const trailer = Uint32Array.of(
    parts.reduce((sum, part) => crc32(part, sum), 0),
    parts.reduce((sum, part) => sum + part.length, 0),
  );
  return Buffer.concat([GZIP_HEADER, ...(await Promise.all(deflating)), new Uint8Array(trailer.buffer)]);
}
