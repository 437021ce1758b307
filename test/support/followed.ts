import { compare } from "../../src/core/follow-up/compare.ts";
import { NO_PLAN, type FollowUp, type Plan } from "../../src/core/follow-up/follow-up.ts";
import { summarise } from "../../src/core/follow-up/summarise.ts";
import { timelineOf } from "../../src/core/follow-up/timeline.ts";
import { chain, IDENTITY, invert, type Rigid } from "../../src/core/geometry/affine.ts";
import { uprightGrid } from "../../src/core/geometry/grid.ts";
import type { Method } from "../../src/core/measure/index.ts";
import type { Role } from "../../src/core/roles.ts";
import { figuresOf } from "../../src/main/follow-up/read-figures.ts";
import { uneditedCase } from "../../src/main/store/whole-case.ts";
import { filedCase } from "./filed-case.ts";
import { caseOf } from "./saved-case.ts";
import { ballLabels, type Ball } from "./time-series.ts";

export interface Scan {
  balls: Ball[];
  motion?: Rigid;
  roles?: Role[];
  isReviewed?: boolean;
}

const GRID = uprightGrid([104, 90, 60], [-50, -45, -30], 1);
const brain = ballLabels(GRID, [{ centre: [0, 0, 0], radiusMm: 0, oedemaMm: 28 }]);
brain.data.forEach((label, i) => (brain.data[i] = Number(label > 0)));

export const baselineAt = (n: number) => ({ caseId: String(n), date: `2025-0${n + 1}-01` });

/** Balls in a small block, measured for real. Cases "0", "1", … are of January, February, … and hold their true motions. */
export function seriesOf(scans: Scan[], method: Method = "enhancing") {
  const figures = scans.map(({ balls, motion, roles = ["t1c", "flair"] }) => {
    const images = Object.fromEntries(roles.map((role) => [role, brain]));
    return figuresOf(uneditedCase(caseOf({ images, brain, labels: ballLabels(GRID, balls, motion) })), method);
  });
  const motionsTo = (n: number) =>
    scans.slice(0, n).map(({ motion = IDENTITY }, from) => [from, chain(invert(motion), scans[n].motion ?? IDENTITY)]);

  /** The view from one case. The first is the baseline unless the plan says otherwise. */
  function see({
    from = scans.length - 1,
    plan = {} as Partial<Plan>,
    decisions = {} as Record<number, FollowUp>,
  } = {}) {
    const library = scans.map(({ isReviewed }, n) => ({
      ...filedCase(String(n), `2025-0${n + 1}-01`, { isReviewed }),
      followUp: {
        motions: Object.fromEntries(motionsTo(n)),
        plan: { ...NO_PLAN, baselines: [baselineAt(0)], ...plan },
        ...decisions[n],
      },
    }));
    const comparison = compare(
      timelineOf(library, String(from)),
      method,
      figures[from],
      ({ filed }) => figures[Number(filed.id)],
    );
    return { ...comparison, comparison, ...summarise(comparison, method, String) };
  }
  return { figures, see };
}
