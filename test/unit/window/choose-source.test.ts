import { expect, test } from "vitest";
import { createCase } from "../../../src/main/store/create-case.ts";
import { chooseSource } from "../../../src/main/window/choose-source.ts";
import { scratchFolders } from "../../support/scratch.ts";
import { smallCase } from "../../support/small-case.ts";

const scratch = scratchFolders();

test("a run reads the last case only if that was made from the open input and holds the series", async () => {
  const made = smallCase();
  const folder = await createCase(scratch(), made);
  const onCd = { subject: made.subject, sources: {} };
  const input = { chooseSeries: async () => onCd };
  const request = { job: 1, model: "both", corrections: {}, studyId: "study", seriesIds: { t1c: "t1c", t2: "t2" } };
  const last = { folder, input };
  expect(await chooseSource(request, input, last)).toBe(folder);
  expect(await chooseSource(request, undefined, last)).toBe(folder);
  expect(await chooseSource(request, { ...input }, last)).toBe(onCd);
  expect(await chooseSource({ ...request, studyId: "other" }, input, last)).toBe(onCd);
  expect(await chooseSource({ ...request, seriesIds: { t1c: "t2", t2: "t1c" } }, input, last)).toBe(onCd);
  expect(await chooseSource(request, input, { folder: scratch(), input })).toBe(onCd);
  await expect(chooseSource(request)).rejects.toThrow("No study is open");
});
