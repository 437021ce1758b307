import { LABEL } from "../labels.ts";

export interface Palette {
  readonly labels: ReadonlyMap<number, string>;
  readonly disagreement: string;
}

const labelColours = (oedema: string, necrosis: string, enhancing: string, cavity: string): Palette["labels"] =>
  new Map([
    [LABEL.oedema, oedema],
    [LABEL.necrosis, necrosis],
    [LABEL.enhancing, enhancing],
    [LABEL.cavity, cavity],
  ]);

export const STANDARD_PALETTE: Palette = {
  labels: labelColours("#2fd058", "#ff3b30", "#ffe01a", "#5b7cff"),
  disagreement: "#f05cff",
};

/** Okabe and Ito's sky blue, vermilion, yellow and reddish purple. */
export const COLOUR_BLIND_PALETTE: Palette = {
  labels: labelColours("#56b4e9", "#d55e00", "#f0e442", "#cc79a7"),
  disagreement: "#ffffff",
};

export const BRAIN_OUTLINE_COLOUR = "#4cc2ff";

export const without = (colours: Palette["labels"], hidden: readonly number[]): Palette["labels"] =>
  new Map([...colours].filter(([label]) => !hidden.includes(label)));
