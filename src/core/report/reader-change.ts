import { voxelVolumeMl } from "../geometry/grid.ts";
import { REGION_LABELS } from "../labels.ts";
import { formatVolume, roundMl } from "../volumes.ts";
import type { Reported } from "./reported.ts";

const IS_TUMOUR = Uint8Array.from({ length: 256 }, (_, label) => Number(REGION_LABELS.whole.includes(label)));

function countChanges(before: Uint8Array, after: Uint8Array) {
  let [model, added, removed, relabelled] = [0, 0, 0, 0];
  for (let i = 0; i < before.length; i++) {
    if ((before[i] | after[i]) === 0) continue;
    const was = IS_TUMOUR[before[i]];
    const is = IS_TUMOUR[after[i]];
    model += was;
    if (was < is) added++;
    else if (was > is) removed++;
    else if (is === 1 && before[i] !== after[i]) relabelled++;
  }
  return { model, added, removed, relabelled };
}

/** How far the contours are from the model's, and how many lesions the reader has passed. */
export function describeReaderChange({ segmentation, current }: Pick<Reported, "segmentation" | "current">): string {
  const { model, added, removed, relabelled } = countChanges(segmentation.labels.data, current.labels.data);
  const volume = (voxels: number): string => formatVolume(roundMl(voxels * voxelVolumeMl(current.labels.grid)));
  // Rounded down, so that only an unchanged outline shows as 1.
  const dice = Math.floor((1000 * 2 * (model - removed)) / (2 * model - removed + added)) / 1000;
  const accepted = current.lesions.filter(({ status }) => status === "accepted").length;
  const gone = segmentation.lesions.filter((_, n) => !current.lesions.some(({ id }) => id === n + 1)).length;
  const parts = [
    added + removed + relabelled === 0
      ? "The tumour's contours are the model's, unchanged."
      : `Added ${volume(added)}, removed ${volume(removed)} and relabelled ${volume(relabelled)}; ` +
        `the model had marked ${volume(model)} (Dice of the whole tumour ${dice.toFixed(3)}).`,
    current.lesions.length > 0 && `Segmented areas accepted: ${accepted} of ${current.lesions.length}.`,
    gone > 0 && `Removed or merged ${gone} of the model's ${segmentation.lesions.length}.`,
  ];
  return parts.filter(Boolean).join(" ");
}
