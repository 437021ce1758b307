import type { Command } from "commander";
import { voxelVolumeMl } from "../../core/geometry/grid.ts";
import { markedIndices, type Volume } from "../../core/image/volume.ts";
import { REGION_NAMES } from "../../core/labels.ts";
import { Refusal } from "../../core/refusal.ts";
import { meanScores, onGridOf, SCORED_REGIONS, scoreLabels, type Scores } from "../../core/score.ts";
import { pairFiles, type LabelPair } from "../evaluate/pair-files.ts";
import { readLabels } from "../evaluate/read-labels.ts";
import { printResult, table, tell } from "./output.ts";

const markedMl = ({ grid, data }: Volume<Uint8Array>): number => markedIndices(data).length * voxelVolumeMl(grid);

async function scorePair(pair: LabelPair): Promise<Scores> {
  const [prediction, reference] = await Promise.all([pair.prediction, pair.reference].map(readLabels));
  const placed = onGridOf(reference, prediction);
  // Marks beyond the reference's grid would go unpunished. The allowance is for resampling onto thick slices.
  if (markedMl(placed) < 0.8 * markedMl(prediction) - 0.5) {
    throw new Refusal(`${pair.prediction} lies partly outside ${pair.reference}. Are they in the same coordinates?`);
  }
  return scoreLabels(placed, reference);
}

const rows = (name: string, scores: Scores): string[][] =>
  SCORED_REGIONS.map((region, n) => {
    const { dice, sensitivity, hausdorff95Mm } = scores[region];
    const figures = [dice?.toFixed(3), sensitivity?.toFixed(3), hausdorff95Mm?.toFixed(1)];
    return [n === 0 ? name : "", REGION_NAMES[region], ...figures.map((figure) => figure ?? "-")];
  });

export function addEvaluate(program: Command): void {
  program
    .command("evaluate")
    .description("score labels against a reference: Dice, sensitivity and 95% Hausdorff distance")
    .argument("<prediction>", "a NIfTI label file, or a folder of cases")
    .argument("<reference>", "the same for the reference labels")
    .action(async (prediction: string, reference: string, _options, command: Command) => {
      const { pairs, unpredicted } = await pairFiles(prediction, reference);
      const cases = [];
      for (const pair of pairs) cases.push({ name: pair.name, ...(await scorePair(pair)) });
      const mean = meanScores(cases);
      const body = cases.flatMap((scores) => rows(scores.name, scores));
      if (cases.length > 1) body.push(...rows(`Mean of ${cases.length}`, mean));
      const head = ["Case", "Region", "Dice", "Sensitivity", "HD95 (mm)"];
      printResult(command, { cases, mean, unpredicted }, table([head, ...body], [2, 3, 4]));
      if (unpredicted.length === 0) return;
      tell(`These cases have no prediction, and are not in the mean: ${unpredicted.join(", ")}.`);
      process.exitCode = 1;
    });
}
