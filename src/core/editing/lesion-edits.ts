import { wholeBox } from "../geometry/box.ts";
import type { Import } from "../transfer/segments.ts";
import { placeLesions } from "./current.ts";
import type { Decision, Draft } from "./draft.ts";
import { isPresent, type LesionRecord } from "./lesion-record.ts";
import { patchOf, type Patch } from "./patch.ts";
import { boxAround, indicesOf, type Piece } from "./pieces.ts";
import { initialState, REVERT_ALL } from "./step.ts";

/** An operation, before locks are applied to it. */
export interface Edit {
  readonly name: string;
  /** The labels that it would leave. */
  readonly wanted?: Patch;
  readonly decide?: Decision;
  readonly imported?: Import;
}

const withStatus =
  (id: number, status: LesionRecord["status"], from: readonly LesionRecord["status"][]): Decision =>
  (records) =>
    records.map((record) => (record.id === id && from.includes(record.status) ? { ...record, status } : record));

function relabelled(
  { labels }: Draft,
  islands: readonly Piece[],
  labelAt: (index: number) => number,
): Patch | undefined {
  if (islands.length === 0) return undefined;
  const wanted = labels.data.slice();
  const spans = islands.flatMap((island) => island.spans);
  for (const i of indicesOf(spans)) wanted[i] = labelAt(i);
  return patchOf(labels.grid.size, boxAround(spans, labels.grid.size), (i) => wanted[i]);
}

const islandsWithId = ({ lesions }: Draft, id: number): Piece[] =>
  lesions.placed.filter(({ record }) => record.id === id);

export const acceptLesion = (id: number): Edit => ({
  name: `Accept lesion ${id}`,
  decide: withStatus(id, "accepted", ["unreviewed"]),
});

export const reopenLesion = (id: number): Edit => ({
  name: `Mark lesion ${id} unreviewed`,
  decide: withStatus(id, "unreviewed", ["accepted"]),
});

export const rejectLesion = (draft: Draft, id: number): Edit => ({
  name: `Reject lesion ${id}`,
  wanted: relabelled(draft, islandsWithId(draft, id), () => 0),
  decide: withStatus(id, "rejected", ["erased"]),
});

export const relabelLesion = (draft: Draft, id: number, label: number): Edit => ({
  name: `Relabel lesion ${id}`,
  wanted: relabelled(draft, islandsWithId(draft, id), () => label),
});

/** The given records as they were at first, whatever the voxels had made of them. */
const restoring =
  (first: readonly LesionRecord[]): Decision =>
  (records) =>
    records.map((record) => first.find(({ id }) => id === record.id) ?? record);

/** Puts back the networks' labels in a lesion, and the whole of each of their lesions that it stands for or overlaps. */
export function revertLesion(draft: Draft, id: number): Edit {
  const { model } = draft;
  const own = islandsWithId(draft, id);
  const inside = new Uint8Array(model.labels.data.length);
  for (const { spans } of own) for (const { start, end } of spans) inside.fill(1, start, end);
  const originals = placeLesions(initialState(model)).placed.filter(
    ({ record, spans }) => record.id === id || indicesOf(spans).some((i) => inside[i] === 1),
  );
  return {
    name: `Revert lesion ${id}`,
    wanted: relabelled(draft, [...own, ...originals], (i) => model.labels.data[i]),
    decide: restoring(originals.map(({ record }) => record)),
  };
}

export const revertAll = ({ model }: Draft): Edit => ({
  name: REVERT_ALL,
  wanted: { box: wholeBox(model.labels.grid.size), data: model.labels.data },
  decide: restoring(initialState(model).lesions),
});

/** The networks' lesions that the reader has taken out, and may want back. */
export const removedLesions = ({ model, lesions }: Draft): LesionRecord[] =>
  lesions.records.filter(
    (record) => record.id <= model.lesions.length && !isPresent(record) && record.status !== "merged",
  );
