import fc from "fast-check";
import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { applyStep, initialState, reverseStep } from "../../../src/core/editing/step.ts";
import { ROLES } from "../../../src/core/roles.ts";
import { measureVolumes } from "../../../src/core/volumes.ts";
import { Journal } from "../../../src/main/store/journal.ts";
import { encodeEntry, parseJournal } from "../../../src/main/store/journal-format.ts";
import { Lock } from "../../../src/main/store/lock.ts";
import { appendEvents, readSavedCase, writeSavedCase } from "../../support/saved-case.ts";
import { scratchFolders } from "../../support/scratch.ts";
import { eventsOf, labelsAfter, smallCase, strokes, type Stroke } from "../../support/small-case.ts";

const scratch = scratchFolders();
const made = smallCase();
const model = made.segmentation;
const THREE: Stroke[] = [
  [3400, 4, 5],
  [3402, 4, 0],
  [3399, 2, 1],
];

async function saved(all: readonly Stroke[]) {
  const folder = await writeSavedCase(scratch(), made, eventsOf(model, all));
  const path = join(folder, "journal.json-seq");
  const bytes = readFileSync(path);
  const ends = [...bytes.keys()].filter((n) => bytes[n] === 0x0a);
  return { folder, path, bytes, ends };
}

describe("the journal", () => {
  it("cut at any byte, keeps the entries before the cut and reports no damage", async () => {
    const { bytes, ends } = await saved(THREE);
    const { entries } = parseJournal(bytes);
    for (let length = 0; length <= bytes.length; length++) {
      const whole = ends.filter((end) => end <= length).length;
      const expected = { entries: entries.slice(0, whole), lost: [], nextNumber: whole + 1 };
      expect(parseJournal(bytes.subarray(0, length))).toEqual(expected);
    }
  });

  it("with any one byte changed, loses at most that byte's entry, and says so", async () => {
    const { bytes, ends } = await saved(THREE);
    const { entries } = parseJournal(bytes);
    for (let at = 0; at < bytes.length; at++) {
      for (const value of [bytes[at] ^ 1, 0, 0x0a, 0x1e].filter((value) => value !== bytes[at])) {
        const found = parseJournal(Buffer.from(bytes).fill(value, at, at + 1));
        expect([[], [ends.findIndex((end) => at <= end) + 1]]).toContainEqual(found.lost);
        expect(found.entries).toEqual(entries.filter(({ number }) => !found.lost.includes(number)));
      }
    }
  });

  it("goes on after a cut, with the labels and volumes that the kept edits give", () =>
    fc.assert(
      fc.asyncProperty(strokes, strokes, fc.nat(), async (first, second, cut) => {
        const { folder, path, bytes, ends } = await saved(first);
        const length = cut % (bytes.length + 1);
        writeFileSync(path, bytes.subarray(0, length));
        const all = [...first.filter((_, n) => ends[n] <= length), ...second];
        await appendEvents(folder, eventsOf(model, all).slice(-second.length));
        const { labels, damage, place } = await readSavedCase(folder);
        expect(damage).toBeUndefined();
        expect(Buffer.compare(labels.data, labelsAfter(model, all))).toBe(0);
        expect(place.summary.volumesMl).toEqual(measureVolumes(labels, ROLES));
      }),
      { numRuns: 25 },
    ));

  it("names a damaged edit, and applies all the others", () =>
    fc.assert(
      fc.asyncProperty(strokes, fc.nat(), async (all, pick) => {
        const { folder, path, bytes, ends } = await saved(all);
        const hit = pick % all.length;
        writeFileSync(path, bytes.fill(0, ends[hit] - 40, ends[hit] - 10));
        const expected = model.labels.data.slice();
        for (const [n, { step }] of eventsOf(model, all).entries()) {
          for (let i = 0; n !== hit && i < step.voxels.length; i += 4) expected[step.voxels[i]] = step.voxels[i + 3];
        }
        await appendEvents(folder, [{ kind: "checked" }]);
        const { labels, steps, damage } = await readSavedCase(folder);
        expect(damage).toContain(`Change ${hit + 1} of ${all.length + 1} is damaged`);
        expect(Buffer.compare(labels.data, expected)).toBe(0);
        expect(Buffer.compare(steps.reduce(applyStep, initialState(model)).labels.data, expected)).toBe(0);
      }),
      { numRuns: 25 },
    ));

  it("opens, and says so, when a whole entry does not fit the labels", async () => {
    const [first, second, third] = eventsOf(model, THREE);
    const absurd = { kind: "step" as const, step: { ...first.step, voxels: [0, 2 ** 40, 0, 99] } };
    const { labels, damage } = await readSavedCase(
      await writeSavedCase(scratch(), made, [first, first, absurd, second, third]),
    );
    expect(damage).toContain("2 of 5 changes are damaged");
    expect(labels.data).toEqual(labelsAfter(model, THREE));
  });

  it("counts undone edits and reviewed lesions in the summary", async () => {
    const [{ step }] = eventsOf(model, THREE);
    const [record] = initialState(model).lesions;
    const accept = {
      ...step,
      voxels: [],
      lesions: { before: [record], after: [{ ...record, status: "accepted" as const }] },
    };
    const events = [step, reverseStep(step, "undo"), accept].map((step) => ({ kind: "step" as const, step }));
    const { place, lesions } = await readSavedCase(await writeSavedCase(scratch(), made, events));
    expect(place.summary).toMatchObject({ edits: 1, unreviewedLesions: 0 });
    expect(lesions).toEqual(accept.lesions.after);
  });

  it("refuses a sound entry that it does not understand", async () => {
    const [entry] = parseJournal((await saved(THREE)).bytes).entries;
    const bytes = encodeEntry({ ...entry, event: { kind: "signed" } as never });
    expect(() => parseJournal(bytes)).toThrow("newer version");
  });

  it("fails while its file is away, and goes on when it is back", async () => {
    const { folder, path } = await saved([]);
    const journal = new Journal(await new Lock(folder).take(), (await readSavedCase(folder)).place);
    const events = eventsOf(model, THREE);
    renameSync(folder, `${folder}.away`);
    await expect(journal.append(events)).rejects.toThrow("connect that again");
    renameSync(`${folder}.away`, folder);
    await journal.append(events);
    expect((await readSavedCase(folder)).labels.data).toEqual(labelsAfter(model, THREE));
    rmSync(path);
    await expect(journal.append([{ kind: "checked" }])).rejects.toThrow("cannot be saved");
  });
});
