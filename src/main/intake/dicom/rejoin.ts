import { groupBy } from "../group-by.ts";
import type { FiledSeries } from "./describe.ts";
import { isPlaced, repeatsPositions } from "./positions.ts";
import { splitSeries } from "./split.ts";

/** Puts the series together again whose files disagree about their series' UID or description. */
export function rejoin(series: readonly FiledSeries[]): FiledSeries[] {
  const byName = groupBy(series, ({ number, description }) => `${number}/${description}`);
  const gathered = byName.flatMap((alike) => (areScattered(alike) ? [join(alike)] : alike));
  const byUid = groupBy(gathered, ({ uid, number }) => `${number}/${uid}`);
  return byUid.flatMap((alike) => (areOneStack(alike) ? [join(alike)] : alike));
}

/** Some anonymisers give every file a series UID of its own. */
const areScattered = (alike: readonly FiledSeries[]): boolean =>
  alike.length > 3 && alike.every(({ images, damaged }) => images.length + damaged.length === 1);

/** A description that was edited in only some files must not cut a stack in two. */
function areOneStack(alike: readonly FiledSeries[]): boolean {
  if (alike.length === 1 || !alike[0].uid) return false;
  const placed = alike.flatMap(({ images }) => images.filter(isPlaced));
  if (placed.length === 0 || repeatsPositions(placed)) return false;
  const { parts, setAside } = splitSeries(placed);
  return parts.length === 1 && setAside === 0 && groupBy(placed, ({ evidence }) => evidence.echoMs).length === 1;
}

const join = (alike: readonly FiledSeries[]): FiledSeries => ({
  ...alike.reduce((largest, one) => (one.images.length > largest.images.length ? one : largest)),
  images: alike.flatMap(({ images }) => images),
  others: alike.flatMap(({ others }) => others),
  damaged: alike.flatMap(({ damaged }) => damaged),
});
