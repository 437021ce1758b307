import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { encodeCsv } from "../../../src/main/export/csv.ts";

test("no cell is a formula, also where a spreadsheet splits at semicolons or tabs", () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@;,"\t\r\n 1a'), maxLength: 12 });
  fc.assert(
    fc.property(text, (study) => {
      const csv = encodeCsv([{ id: "1", study }]);
      const split = csv.split(/[;\t\r\n]/).map((cell) => cell.replace(/^"/, ""));
      for (const cell of [...parse(csv, { bom: true }).flat(), ...split]) expect(cell).not.toMatch(/^[=+@-]/);
    }),
    { seed: 5, numRuns: 1000 },
  );
});

test("ordinary text is left as it is", () => {
  const row = { study: "MR brain; T1 +C, -ve", id: "A-1" };
  expect(parse(encodeCsv([row]), { bom: true, columns: true })).toEqual([row]);
});
