import { listSome } from "../../../core/text.ts";
import { shortName } from "../files/input-file.ts";
import { groupBy } from "../group-by.ts";
import type { Image } from "./image.ts";

export interface SkippedFile {
  readonly path: string;
  readonly reason: string;
  readonly instanceUid?: string;
}

/** A damaged file of which there is a sound copy does no harm. */
export function withoutSoundCopy(damaged: readonly SkippedFile[], images: readonly Image[]): SkippedFile[] {
  const sound = new Set(images.map(({ stored }) => stored.pixels.instanceUid));
  return damaged.filter(({ instanceUid }) => !instanceUid || !sound.has(instanceUid));
}

/** One problem for each kind of damage. */
export const describeDamage = (damaged: readonly SkippedFile[]): string[] =>
  groupBy(damaged, ({ reason }) => reason).map(
    (files) => `${listSome(files.map(({ path }) => shortName(path)))} cannot be read. ${files[0].reason}`,
  );
