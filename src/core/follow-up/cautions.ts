import { METHOD_NAMES, type Method } from "../measure/vocabulary.ts";
import { filledRoles, ROLE_NAMES, ROLES } from "../roles.ts";
import { listed } from "../text.ts";
import { METHOD_ROLES } from "./comparable.ts";
import type { Comparison } from "./compare.ts";
import type { SayDate } from "./dates.ts";
import type { Figures } from "./figures.ts";
import { isReviewed } from "./timeline.ts";

export const BEFORE_SURGERY = "The networks learnt from scans before surgery. Check treated areas with care.";

/** Slices that differ by this factor give other sizes for one lesion. */
const SLICE_RATIO = 1.5;

function differences(prior: Figures, current: Figures, method: Method): string[] {
  const [had, has] = [prior, current].map(({ sequences }) => filledRoles(sequences));
  const only = (roles: typeof had, others: typeof had): string =>
    listed(ROLES.filter((role) => roles.includes(role) && !others.includes(role)).map((role) => ROLE_NAMES[role]));
  const found: (string | false)[] = [
    prior.model !== current.model && "another model",
    only(has, had) !== "" && `no ${only(has, had)}`,
    only(had, has) !== "" && `${only(had, has)} besides`,
  ];
  for (const role of METHOD_ROLES[method]) {
    const [then, now] = [prior.sequences[role], current.sequences[role]];
    if (!then || !now) continue;
    const ratio = Math.max(then.sliceMm / now.sliceMm, now.sliceMm / then.sliceMm);
    const [thenMm, nowMm] = [then, now].map(({ sliceMm }) => Number(sliceMm.toFixed(1)));
    const fields = then.fieldTesla && now.fieldTesla && Math.abs(then.fieldTesla - now.fieldTesla) > 0.4;
    if (ratio >= SLICE_RATIO) found.push(`${ROLE_NAMES[role]} slices of ${thenMm} mm instead of ${nowMm} mm`);
    if (fields) found.push("another field strength");
  }
  return [...new Set(found.filter((one) => one !== false))];
}

export function cautionsOf(
  { current, priors, unread, method, period, timeline }: Comparison,
  own: Method,
  sayDate: SayDate,
): string[] {
  const datesBy = new Map<string, string[]>();
  const note = (what: string, date: string): unknown =>
    datesBy.set(what, [...(datesBy.get(what) ?? []), sayDate(date)]);
  for (const { figures, date, filed } of priors) {
    const found = differences(figures, current.figures, method);
    if (found.length > 0) note(`${listed(found)}, which may by itself change the sizes.`, date);
    // From the baseline on, this is among what a suggestion lacks.
    if (!isReviewed(filed) && !period?.points.some((point) => point.date === date))
      note("contours not reviewed.", date);
    const motion = current.filed.followUp.motions?.[filed.id];
    if (motion === undefined) note("not registered to this study.", date);
    if (motion === null) note("the brain does not match this study's, so check that it is the same patient.", date);
    if (figures.damage) note("edits have been lost, so check the contours.", date);
  }
  for (const { date, problem } of unread) note(`left out. ${problem}`, date);
  const nameAll = (dates: readonly string[]): string => {
    if (dates.length === 1) return `Study of ${dates[0]}`;
    return dates.length === priors.length + unread.length ? "All earlier studies" : `Studies of ${listed(dates)}`;
  };
  const crowded = timeline.visits.filter(({ absence, date }) => absence === "sameDay" && date <= current.date);
  const days = listed([...new Set(crowded.map(({ date }) => sayDate(date)))]);
  const mixed = `Follow-up measures the ${METHOD_NAMES[method]}, and this study's own diameters the ${METHOD_NAMES[own]}.`;
  return [
    ...[...datesBy].map(([what, dates]) => `${nameAll(dates)}: ${what}`),
    ...(days ? [`Of the studies of ${days}, only one a day counts.`] : []),
    ...(own !== method && current.figures.method === method ? [mixed] : []),
    BEFORE_SURGERY,
  ];
}
