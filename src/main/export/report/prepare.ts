import { hash } from "node:crypto";
import { measureWholeCase } from "../../../core/measure/index.ts";
import { draftFindings } from "../../../core/report/findings.ts";
import { draftImpression } from "../../../core/report/impression.ts";
import { quotableOf } from "../../../core/report/quotable.ts";
import type { Reported } from "../../../core/report/reported.ts";
import type { Passages } from "../../../core/report/wording.ts";
import { followUpOf } from "../../follow-up/index.ts";
import type { WholeCase } from "../../store/whole-case.ts";

export interface Prepared extends Reported {
  readonly drafted: Passages;
  /** A checksum of all that the reader may have quoted. */
  readonly figures: string;
}

export const checksumOf = (value: unknown): string => hash("sha256", JSON.stringify(value)).slice(0, 16);

export function withPassages(reported: Reported): Prepared {
  const drafted = { findings: draftFindings(reported), impression: draftImpression(reported) };
  return { ...reported, drafted, figures: checksumOf(quotableOf(reported)) };
}

export const prepareReport = async (whole: WholeCase): Promise<Prepared> =>
  withPassages({ ...whole, measures: measureWholeCase(whole), followUp: await followUpOf(whole) });
