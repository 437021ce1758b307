import { STAGE_NAMES, type Progress } from "../../core/progress.ts";
import { tell } from "./output.ts";

const QUIET_MS = 2000;

/** Names each stage as it begins, and how far it has come if it lasts. */
export function progressLines(): (progress: Progress) => void {
  let last: { stage?: string; time: number } = { time: 0 };
  return ({ stage, fraction }) => {
    const time = performance.now();
    if (stage !== last.stage) tell(`${STAGE_NAMES[stage]}...`);
    else if (time - last.time > QUIET_MS && fraction < 1) tell(`  ${Math.round(fraction * 100)}%`);
    else return;
    last = { stage, time };
  };
}
