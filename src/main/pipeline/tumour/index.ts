import { boxVoxels, intersectBoxes, type Box } from "../../../core/geometry/box.ts";
import { occupiedBox, type Mask, type Volume } from "../../../core/image/volume.ts";
import { isAssessable } from "../../../core/labels.ts";
import type { Progress } from "../../../core/progress.ts";
import { Refusal } from "../../../core/refusal.ts";
import { filledRoles, type ByRole, type Role } from "../../../core/roles.ts";
import type { Segmentation } from "../../../core/segmentation.ts";
import type { Networks } from "../networks/index.ts";
import type { TumourModel } from "../networks/manifest.ts";
import { describeLesion } from "./describe-lesion.ts";
import { fuse } from "./fuse.ts";
import { networkInputs } from "./network-inputs.ts";
import type { Probabilities } from "../../../core/probabilities.ts";
import { isConvincing, keepSmallLesions } from "./second-search.ts";
import { surveyBox, surveyCandidates, surveyWholeBrain } from "./survey-tumour.ts";
import { Survey } from "./survey.ts";

type Sequences = ByRole<Volume<Float32Array>>;

export type Tumour = Pick<Segmentation, "labels" | "disagreement" | "lesions" | "probabilities">;

/** Without a contrast T1 the networks can only guess at the core, so their guess is left out. */
function usableProbabilities(surveys: readonly Survey[], roles: readonly Role[]): Probabilities[] {
  const none = new Uint8Array(surveys[0].probabilities[0].length);
  return surveys.map(({ probabilities: all }) => (isAssessable("core", roles) ? all : [all[0], none, none]));
}

function combine(surveys: readonly Survey[], { grid }: Mask, roles: readonly Role[]): Tumour {
  const probabilities = usableProbabilities(surveys, roles);
  const answers = surveys.map(({ model }, n) => ({ title: model.title, probabilities: probabilities[n] }));
  const fused = fuse(probabilities, grid.size);
  const labels = { grid, data: fused.labels };
  const lesions = fused.lesions.map((indices) => describeLesion(indices, labels, answers, roles));
  return { labels, lesions, probabilities, disagreement: { grid, data: fused.disagreement } };
}

/** Gives a maker of fresh surveys of one case. */
function surveysOf(sequences: Sequences, mask: Mask, { runner }: Networks): (model: TumourModel) => Survey {
  const box = occupiedBox(mask);
  if (!box) throw new Refusal("No brain was found in these images.");
  const inputFor = networkInputs(sequences, mask);
  return (model) => new Survey(runner, model, inputFor(model), { mask, box });
}

/** Sequences on the case's grid, to labels. */
export async function segmentTumour(
  sequences: Sequences,
  mask: Mask,
  networks: Networks,
  { wholeBrain = false, onProgress }: { wholeBrain?: boolean; onProgress: (progress: Progress) => void },
): Promise<Tumour> {
  onProgress({ stage: "search", fraction: 0 });
  const begin = surveysOf(sequences, mask, networks);
  const roles = filledRoles(sequences);

  const thorough = networks.tumour.map(begin);
  let fast: Tumour | undefined;
  if (networks.scout && !wholeBrain) {
    const surveys = networks.tumour.map(begin);
    const scout = surveys.find(({ model }) => model === networks.scout) ?? begin(networks.scout);
    await surveyCandidates(scout, surveys, onProgress);
    fast = combine(surveys, mask, roles);
    if (isConvincing(fast.probabilities)) return fast;
    for (const survey of thorough) survey.adoptSlices(scout);
  }
  await surveyWholeBrain(thorough, onProgress);
  if (fast)
    keepSmallLesions(
      fast,
      thorough.map(({ probabilities }) => probabilities),
    );
  return combine(thorough, mask, roles);
}

/** Each network's answer in and around a box that the reader has drawn. */
export async function probabilitiesIn(
  box: Box,
  sequences: Sequences,
  mask: Mask,
  networks: Networks,
  onProgress: (progress: Progress) => void,
): Promise<readonly Probabilities[]> {
  const surveys = networks.tumour.map(surveysOf(sequences, mask, networks));
  if (boxVoxels(intersectBoxes(box, surveys[0].brain.box)) === 0) {
    throw new Refusal("This box lies outside the brain. Draw it around the place to segment.");
  }
  await surveyBox(box, surveys, onProgress);
  return usableProbabilities(surveys, filledRoles(sequences));
}
