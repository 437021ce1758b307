import fc from "fast-check";
import { expect, test } from "vitest";
import { standardise } from "../../../src/main/pipeline/tumour/standardise.ts";

const all = (length: number) => Int32Array.from({ length }, (_, i) => i);

test("the result is clipped, z-scored in the brain, and 0 outside it and where there is no data", () => {
  const result = standardise(Float32Array.of(-900, 1, 1, 3, 3, 900, NaN, 77), all(7), [20, 80]);
  expect([...result!]).toEqual([-1, -1, -1, 1, 1, 1, 0, 0]);
});

test("a scanner's scale and offset make no difference", () => {
  const values = fc.uniqueArray(fc.integer({ min: 0, max: 4000 }), { minLength: 20, maxLength: 60 });
  fc.assert(
    fc.property(
      values,
      fc.constantFrom(2 ** -20, 1, 512),
      fc.integer({ min: -9000, max: 9000 }),
      (raw, gain, offset) => {
        const plain = standardise(Float32Array.from(raw), all(raw.length), [0.1, 99.9])!;
        const scaled = Float32Array.from(raw, (value) => (value + offset) * gain);
        standardise(scaled, all(raw.length), [0.1, 99.9])!.forEach((value, i) =>
          expect(value).toBeCloseTo(plain[i], 4),
        );
      },
    ),
  );
});

test("a blank sequence has no result", () => {
  expect(standardise(Float32Array.of(5, 5, 5), all(3), [0.1, 99.9])).toBeUndefined();
  expect(standardise(Float32Array.of(NaN, NaN), all(2), [0.1, 99.9])).toBeUndefined();
});
