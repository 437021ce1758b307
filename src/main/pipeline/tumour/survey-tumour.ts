import type { Box } from "../../../core/geometry/box.ts";
import { islandsOf } from "../../../core/image/islands.ts";
import { markedIndices } from "../../../core/image/volume.ts";
import type { Progress } from "../../../core/progress.ts";
import { slicesOf } from "../networks/run-window.ts";
import { coverCandidates, withMargin } from "./cover-candidates.ts";
import { findCandidates } from "./find-candidates.ts";
import { LEAST_NODULE } from "./fuse.ts";
import { LIKELY } from "../../../core/probabilities.ts";
import type { Survey } from "./survey.ts";

type OnProgress = (progress: Progress) => void;

const shareOf =
  (n: number, count: number, onProgress: OnProgress) =>
  (fraction: number): void =>
    onProgress({ stage: "segment", fraction: (n + fraction) / count });

function tumourBoxes({ probabilities: [whole], brain }: Survey): Box[] {
  const islands = islandsOf(markedIndices(whole, LIKELY), brain.mask.grid.size);
  return islands.filter(({ indices }) => indices.length >= LEAST_NODULE).map(({ box }) => box);
}

/**
 * The fast route: the networks run around the scout's candidates only. Each then also looks wherever another has
 * found tumour, so that a network's silence about a lesion always means that it has looked.
 */
export async function surveyCandidates(
  scout: Survey,
  surveys: readonly Survey[],
  onProgress: OnProgress,
): Promise<void> {
  const candidates = await findCandidates(scout, (fraction) => onProgress({ stage: "search", fraction }));
  // Slice networks go first: growing their boxes costs only the new slices, and spares a volume network a second run.
  const ordered = surveys.toSorted((a, b) => a.model.dimensions - b.model.dimensions);
  const found: Box[][] = [];
  for (const [n, survey] of ordered.entries()) {
    await coverCandidates(survey, [...candidates, ...found.flat()], shareOf(n, ordered.length, onProgress));
    if (ordered.length > 1) found.push(tumourBoxes(survey));
  }
  for (const [n, survey] of ordered.entries()) {
    const unseen = found
      .slice(n + 1)
      .flat()
      .filter((box) => !survey.hasSeen(box));
    await coverCandidates(survey, unseen, () => undefined);
  }
}

export async function surveyWholeBrain(surveys: readonly Survey[], onProgress: OnProgress): Promise<void> {
  for (const [n, survey] of surveys.entries()) {
    const { box } = survey.brain;
    const report = shareOf(n, surveys.length, onProgress);
    await (survey.model.dimensions === 2 ? survey.scan(slicesOf(box), report) : survey.cover(survey.fit(box), report));
  }
}

export async function surveyBox(box: Box, surveys: readonly Survey[], onProgress: OnProgress): Promise<void> {
  for (const [n, survey] of surveys.entries()) {
    await survey.cover(survey.fit(withMargin(box, survey)), shareOf(n, surveys.length, onProgress));
  }
}
