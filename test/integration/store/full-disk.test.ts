import { readdirSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { createCase } from "../../../src/main/store/create-case.ts";
import { Journal } from "../../../src/main/store/journal.ts";
import { Lock } from "../../../src/main/store/lock.ts";
import { readSavedCase } from "../../support/saved-case.ts";
import { scratchFolders } from "../../support/scratch.ts";
import { signCase } from "../../support/signing.ts";
import { eventsOf, labelsAfter, smallCase, type Stroke } from "../../support/small-case.ts";
import { canMakeSmallDisk, smallDisk } from "../../support/small-disk.ts";

const scratch = scratchFolders();
const made = smallCase();
const PAGE_BYTES = 4096;

describe.skipIf(!canMakeSmallDisk)("on a full disk (skipped where unshare cannot mount one)", () => {
  let disk: Awaited<ReturnType<typeof smallDisk>>;
  beforeEach(async () => void (disk = await smallDisk(scratch(), 400)));
  afterEach(() => disk.remove());

  it("a case that does not fit leaves nothing, and is saved when there is room", async () => {
    const library = join(disk.root, "cases");
    for (const pages of [0, 2, 5, 11, 17]) {
      disk.fill(pages * PAGE_BYTES);
      await expect(createCase(library, made)).rejects.toThrow("The disk is full");
      expect(readdirSync(library)).toEqual([]);
    }
    disk.free();
    expect((await readSavedCase(await createCase(library, made))).segmentation).toEqual(made.segmentation);
  });

  it("a signed report that does not fit leaves a draft and no part of itself, and is signed when there is room", async () => {
    const folder = await createCase(disk.root, made);
    const files = readdirSync(folder);
    disk.fill(PAGE_BYTES);
    await expect(signCase(folder)).rejects.toThrow("The signed report cannot be saved. The disk is full");
    expect([readdirSync(folder), (await readSavedCase(folder)).signings]).toEqual([files, []]);
    disk.free();
    expect((await signCase(folder)).signature.version).toBe(1);
  });

  it("a case still opens, and edits that were cut short are saved once when there is room", async () => {
    const folder = await createCase(disk.root, made);
    const all: Stroke[] = [
      [100, 5, 1],
      [102, 9, 2],
      [0, 1500, 5],
    ];
    const [first, ...rest] = eventsOf(made.segmentation, all);
    disk.fill(PAGE_BYTES);
    const journal = new Journal(await new Lock(folder).take(), (await readSavedCase(folder)).place);
    await journal.append([first]);
    for (const pages of [0, 1, 0]) {
      disk.fill(pages * PAGE_BYTES);
      await expect(journal.append(rest)).rejects.toThrow("The disk is full");
      const { steps, damage } = await readSavedCase(folder);
      expect([steps, damage]).toEqual([[first.step, rest[0].step], undefined]);
    }
    disk.free();
    await journal.append(rest);
    const { steps, labels, damage } = await readSavedCase(folder);
    expect([steps.length, damage]).toEqual([3, undefined]);
    expect(labels.data).toEqual(labelsAfter(made.segmentation, all));
  });
});
