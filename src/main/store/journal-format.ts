import { crc32 } from "node:zlib";
import { NewerCase } from "./case-files.ts";
import { ENTRY, type Entry } from "./schema.ts";

// A JSON text sequence (RFC 7464). Each record has a mark at both ends, so that a damaged byte costs one record at most.
const BEGIN = "\x1e";
const END = "\n";

const openingFor = (json: Uint8Array): string => `["${crc32(json).toString(16).padStart(8, "0")}",`;
const OPENING_BYTES = openingFor(new Uint8Array()).length;

export function encodeEntry(entry: Entry): Buffer {
  const json = Buffer.from(JSON.stringify(entry));
  return Buffer.concat([Buffer.from(BEGIN + openingFor(json)), json, Buffer.from(`]${END}`)]);
}

function decodeEntry(record: string): Entry | undefined {
  const json = Buffer.from(record.slice(OPENING_BYTES, -1), "latin1");
  if (json.length === 0 || !record.endsWith("]") || !record.startsWith(openingFor(json))) return undefined;
  const { data } = ENTRY.safeParse(JSON.parse(json.toString()));
  // It is as it was written, so it was not written by this version.
  if (!data) throw new NewerCase();
  return data;
}

/** The stretches between marks. One that has no end mark was cut off while it was being written. */
const stretchesOf = (bytes: Buffer): string[] =>
  bytes
    .toString("latin1")
    .split(BEGIN)
    .flatMap((part) => part.split(END).map((line, n, lines) => (n < lines.length - 1 ? line + END : line)));

/** The last byte may be the end mark, a damaged end mark, or missing. */
const entryIn = (stretch: string): Entry | undefined => decodeEntry(stretch.slice(0, -1)) ?? decodeEntry(stretch);

export interface JournalContents {
  readonly entries: readonly Entry[];
  /** The numbers of entries that were written whole and are now damaged. */
  readonly lost: readonly number[];
  readonly nextNumber: number;
}

export function parseJournal(bytes: Buffer): JournalContents {
  const entries: Entry[] = [];
  const lost: number[] = [];
  let nextNumber = 1;
  let endsDamaged = false;
  for (const stretch of stretchesOf(bytes)) {
    const entry = entryIn(stretch);
    endsDamaged = entry ? false : endsDamaged || stretch.endsWith(END);
    // A write that failed part of the way is repeated whole.
    if (!entry || entry.number < nextNumber) continue;
    while (nextNumber < entry.number) lost.push(nextNumber++);
    entries.push(entry);
    nextNumber++;
  }
  if (endsDamaged) lost.push(nextNumber++);
  return { entries, lost, nextNumber };
}

/** The last whole entry in the end of a journal. */
export function lastEntryIn(tail: Buffer): Entry | undefined {
  for (const stretch of stretchesOf(tail).reverse()) {
    const entry = entryIn(stretch);
    if (entry) return entry;
  }
  return undefined;
}

/** The whole entries whose JSON holds `text`, the last first. Those around them are not parsed. */
export function* entriesWith(bytes: Buffer, text: string): Generator<Entry> {
  for (let at = bytes.lastIndexOf(text); at > 0; at = bytes.lastIndexOf(text, at - 1)) {
    const [start, end] = [bytes.lastIndexOf(BEGIN, at), bytes.indexOf(END, at)];
    const entry = lastEntryIn(bytes.subarray(Math.max(0, start), end < 0 ? undefined : end + 1));
    if (entry) yield entry;
  }
}
