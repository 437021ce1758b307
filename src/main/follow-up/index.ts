import { basename, dirname, join, resolve } from "node:path";
import { compare, type Reading } from "../../core/follow-up/compare.ts";
import { withDecision } from "../../core/follow-up/patient.ts";
import { summarise } from "../../core/follow-up/summarise.ts";
import type { FollowUpSummary } from "../../core/follow-up/summary.ts";
import { timelineOf } from "../../core/follow-up/timeline.ts";
import { methodOf } from "../../core/measure/index.ts";
import { readableDate } from "../../core/text.ts";
import { openCaseFiles } from "../store/case-files.ts";
import { explainFault } from "../store/disk.ts";
import type { WholeCase } from "../store/whole-case.ts";
import { figuresOf, readFigures } from "./read-figures.ts";
import { readLibrary } from "./read-library.ts";

/** From the cases beside this one, with the registrations that it holds. Undefined where there is no earlier study. */
export async function followUpOf(whole: WholeCase): Promise<FollowUpSummary | undefined> {
  if (!whole.folder) return undefined;
  const [library, id] = [dirname(resolve(whole.folder)), basename(resolve(whole.folder))];
  const filed = withDecision((await readLibrary(library, [id])).cases, id, whole.decisions.followUp ?? {});
  const timeline = filed.some((one) => one.id === id) ? timelineOf(filed, id) : undefined;
  if (!timeline?.priors.length) return undefined;

  const ownMethod = methodOf(whole.decisions.measuring?.method, whole.current.roles);
  const method = timeline.plan.method ?? ownMethod;
  const readings = new Map<string, Reading>();
  // One at a time, so that only one case's volumes are in memory.
  for (const { filed } of timeline.priors) {
    const reading = openCaseFiles(join(library, filed.id)).then((files) => readFigures(files, method));
    readings.set(filed.id, await reading.catch(explainFault));
  }
  const comparison = compare(timeline, method, figuresOf(whole, method), ({ filed }) => readings.get(filed.id) ?? "");
  return summarise(comparison, ownMethod, readableDate);
}
