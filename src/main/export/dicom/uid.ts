import { hash, randomUUID } from "node:crypto";

// Those that dcmjs makes are too large for the root 2.25, which takes a UUID as one number.
const uidOf = (uuid: string): string => `2.25.${BigInt(`0x${uuid.replaceAll("-", "")}`)}`;

export const newUid = (): string => uidOf(randomUUID());

/** The same UID whenever it is asked for by the same names: a name-based UUID of version 8 (RFC 9562). */
export function lastingUid(...names: readonly string[]): string {
  const digits = hash("sha256", JSON.stringify(["Gliometer", ...names]));
  return uidOf(`${digits.slice(0, 12)}8${digits.slice(13, 16)}8${digits.slice(17, 32)}`);
}
