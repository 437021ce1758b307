import { expect, test } from "vitest";
import { mayIdentify } from "../../../src/core/may-identify.ts";
import { fromAnotherStudy, NOTHING_FOUND } from "../../../src/core/notice.ts";

test.each([
  "Smith J. 2/IM0001 cannot be read.",
  "The results were exported to D:\\Smith",
  'Series 4 "T1 for Mr Smith" cannot be read.',
  "SMITH_SEG cannot be imported. It is of another patient.",
  "smith_flair.nii.gz has no orientation.",
  "The study of 4 Sept 2026 used another model.",
  "The study of 2026-09-04 used another model.",
])("%s is hidden", (message) => expect(mayIdentify(message)).toBe(true));

test.each([NOTHING_FOUND, fromAnotherStudy("flair"), "T2/FLAIR abnormality is not assessable."])(
  "%s stays",
  (message) => expect(mayIdentify(message)).toBe(false),
);
