import { ticked, when, type Action, type Actions } from "../../core/commands/command.ts";
import type { FOLLOW_UP_COMMANDS } from "../../core/commands/follow-up-commands.ts";
import { compareStep } from "./following.svelte.ts";

const stepPrior = (steps: number): Action =>
  when(
    () => {
      const { following } = compareStep;
      const priors = following?.comparison?.priors ?? [];
      const at = priors.findIndex((prior) => prior === following?.prior) + steps;
      return following && at >= 0 && at < priors.length && { following, id: priors[at].filed.id };
    },
    ({ following, id }) => (following.wantedId = id),
  );

export const FOLLOW_UP_ACTIONS: Actions<typeof FOLLOW_UP_COMMANDS> = {
  earlierPrior: stepPrior(-1),
  laterPrior: stepPrior(1),
  toggleChangeMap: ticked(
    () => compareStep.showsMap,
    when(
      () => compareStep.following?.prior,
      () => (compareStep.showsMap = !compareStep.showsMap),
    ),
  ),
};
