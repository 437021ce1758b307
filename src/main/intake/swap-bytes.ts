/** Turns big-endian values of 1, 2, 4 or 8 bytes into this machine's, in place. */
export function swapBytes({ buffer, byteOffset, byteLength }: Uint8Array, bytesPerValue: number): void {
  const bytes = Buffer.from(buffer, byteOffset, byteLength);
  if (bytesPerValue === 2) bytes.swap16();
  if (bytesPerValue === 4) bytes.swap32();
  if (bytesPerValue === 8) bytes.swap64();
}
