import type { ListedCase } from "../cases/summary.ts";
import { findLesion } from "../measure/find-lesion.ts";
import type { FollowedLesion, TimePoint } from "./figures.ts";
import type { FollowUp, Plan } from "./follow-up.ts";
import { casesOfPatient, identityOf, planOfPatient, withDecision } from "./patient.ts";
import type { FiledCase } from "./timeline.ts";

/** The open case among the others, and the time. Each function here gives the open case's next decision. */
export interface Occasion {
  readonly library: readonly FiledCase[];
  readonly open: FiledCase;
  readonly nowMs: number;
}

/** Later than every word that it is to overrule, even where another computer's clock was ahead. */
function nextTime({ library, nowMs }: Occasion): string {
  const words = library.flatMap(({ followUp: { plan, links = [] } }) => [...links, ...(plan ? [plan] : [])]);
  const timeMs = words.reduce((latest, { decidedAt }) => Math.max(latest, Date.parse(decidedAt) + 1), nowMs);
  return new Date(timeMs).toISOString();
}

export function replan(occasion: Occasion, changes: Partial<Plan>): FollowUp {
  const { library, open } = occasion;
  const cases = casesOfPatient(library, open.id);
  const stamp = { decidedAt: nextTime(occasion), identities: [...new Set(cases.map(identityOf))] };
  return { ...open.followUp, plan: { ...planOfPatient(library, cases), ...changes, ...stamp } };
}

function link(occasion: Occasion, identity: string, isSamePatient: boolean): Occasion {
  const { library, open, nowMs } = occasion;
  const others = (open.followUp.links ?? []).filter((one) => one.identity !== identity);
  const followUp = { ...open.followUp, links: [...others, { identity, isSamePatient, decidedAt: nextTime(occasion) }] };
  return { library: withDecision(library, open.id, followUp), open: { ...open, followUp }, nowMs };
}

const planAround = (library: readonly FiledCase[], { id }: ListedCase): Plan =>
  planOfPatient(library, casesOfPatient(library, id));

/** Makes two timelines one. The other's baselines and method hold, where it has chosen any. */
export function join(occasion: Occasion, other: ListedCase): FollowUp {
  const [own, theirs] = [occasion.open, other].map((filed) => planAround(occasion.library, filed));
  const courses = [...theirs.radiotherapies, ...own.radiotherapies];
  return replan(link(occasion, identityOf(other), true), {
    ...(theirs.baselines.length > 0 ? theirs : own),
    dates: { ...theirs.dates, ...own.dates },
    leftOut: [...theirs.leftOut, ...own.leftOut],
    surgeries: [...new Set([...theirs.surgeries, ...own.surgeries])].sort(),
    radiotherapies: [...new Map(courses.map((course) => [course.end, course])).values()],
  });
}

/** Of what was planned while the two were one, only the dates of studies stay: the rest may be the other patient's. */
export function separate(occasion: Occasion, identity: string): FollowUp {
  const { dates } = planAround(occasion.library, occasion.open);
  const parted = link(occasion, identity, false);
  const ownIds = casesOfPatient(parted.library, parted.open.id).map(({ id }) => id);
  return replan(parted, { dates: Object.fromEntries(Object.entries(dates).filter(([id]) => ownIds.includes(id))) });
}

/** The case's matches once the reader has said what `lesion` was in `prior`. Undefined leaves it to the registration. */
export function rematch(
  { filed, figures }: TimePoint,
  lesion: FollowedLesion,
  prior: TimePoint,
  earlier: readonly FollowedLesion[] | undefined,
): FollowUp["matches"] {
  const others = (filed.followUp.matches ?? []).filter((match) => findLesion(figures, match.lesion) !== lesion);
  const said = earlier?.map(({ ref }) => ({ caseId: prior.filed.id, lesion: ref }));
  return said ? [...others, { lesion: lesion.ref, earlier: said }] : others;
}
