import type { Picture } from "../../core/imaging/picture.ts";
import { subtractionPicture } from "../imaging/subtraction.ts";
import type { Case } from "../state/case.svelte.ts";

export const canSubtract = ({ run }: Case): boolean => Boolean(run.sequences.t1c && run.sequences.t1 && run.alignment);

export function subtractionOf(shown: Case): Picture | undefined {
  const [contrast, plain, brain] = [shown.placed("t1c"), shown.placed("t1"), shown.run.alignment?.brain];
  return contrast && plain && brain && subtractionPicture(contrast, plain, brain);
}
