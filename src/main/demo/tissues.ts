/** Brightness on T1, contrast T1, T2 and FLAIR. */
export type Tissue = readonly [t1: number, t1c: number, t2: number, flair: number];

export const TISSUE = {
  air: [0, 0, 0, 0],
  skin: [380, 430, 260, 260],
  fat: [950, 950, 720, 560],
  muscle: [340, 380, 170, 230],
  mucosa: [400, 760, 620, 480],
  bone: [50, 55, 45, 40],
  marrow: [560, 580, 380, 330],
  dura: [260, 520, 200, 220],
  vein: [260, 1000, 90, 120],
  fluid: [140, 140, 1150, 70],
  vitreous: [160, 160, 1100, 110],
  lens: [380, 380, 150, 250],
  grey: [410, 430, 520, 460],
  deepGrey: [475, 495, 450, 420],
  white: [570, 580, 360, 350],
  choroid: [350, 800, 700, 400],
  oedema: [410, 420, 800, 760],
  enhancing: [380, 1050, 650, 660],
  necrosis: [260, 290, 1000, 520],
} as const satisfies Record<string, Tissue>;
