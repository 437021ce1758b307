import { LABEL, REGION_NAMES } from "../labels.ts";

export const LABEL_NAMES: ReadonlyMap<number, string> = new Map([
  [LABEL.enhancing, REGION_NAMES.enhancing],
  [LABEL.necrosis, REGION_NAMES.nonEnhancingCore],
  [LABEL.oedema, "T2/FLAIR abnormality"],
  [LABEL.cavity, "Resection cavity"],
]);
