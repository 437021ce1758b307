import { statusOf, type ListedCase } from "../../core/cases/summary.ts";
import { readableDate } from "../../core/text.ts";

const plain = (text: string): string => text.normalize("NFKD").replaceAll(/\p{M}/gu, "").toLowerCase();

function wordsOf({ study: { patient, date, description }, summary }: ListedCase): string {
  const dates = [date, patient.birthDate].flatMap((one) => [one, readableDate(one)]);
  return plain([patient.name, patient.id, description, statusOf(summary), ...dates].join("\n"));
}

/** The cases that hold every word, whatever its case and accents. */
export function searchCases(cases: readonly ListedCase[], query: string): readonly ListedCase[] {
  const words = plain(query)
    .split(/[\s,^]+/)
    .filter(Boolean);
  if (words.length === 0) return cases;
  return cases.filter((listed) => {
    const text = wordsOf(listed);
    return words.every((word) => text.includes(word));
  });
}
