const oneOf = (words: string): RegExp => new RegExp(`^(${words.split(" ").join("|")})$`, "i");

export const ANATOMICAL =
  /^((mr|[23]d|ax|[sce]|ce|gd)?(t1|t2)([a-z].*)?|([23]d|ax)?(flair|mprage|f?spgr|bravo).*|fla)$/i;
export const OTHER_SEQUENCE = oneOf("dwi dti adc swi asl bold pdw?");

export const SURE_LABEL = oneOf(
  "(seg(m|s|mentations?)?|[ad]seg|aparc|synthseg|probseg|labels?|labelmap|(brain|tumou?r|lesion)?mask|gt|truth|groundtruth|glistrboost|pred(iction)?s?)\\d*",
);
const LIKELY_LABEL = oneOf("(roi|voi|ot|tumou?r|lesions?|annotations?|contours?|o?edema|necrosis|gtv|ctv)\\d*");
export const isLabelWord = (word: string): boolean => SURE_LABEL.test(word) || LIKELY_LABEL.test(word);

export const CONTRAST_WORD = oneOf("pre post gd gado? ce c contrast km mdc nativ[e]? \\+");

/** How a scan was made. Such a word names no case, before the sequence's name or after it. */
export const TECHNIQUE_WORD = oneOf(
  "ax axial tra sag sagittal cor coronal obl [23]d t?se fr?fse tfe ffe gre ir fs iso cube space spc vista blade propeller tirm " +
    "brainview wip",
);

/** What else follows a sequence's name without naming a case. */
export const DETAIL_WORD = oneOf(
  "w weighted dark fluid mpr fl[23]d p[2-4] \\d*mm 256 320 384 448 512 [37]t e\\d ph brain bet ss skull strip(ped)? masked bias n4 corr(ected)? " +
    "(co)?reg(istered)? resampled norm(ali[sz]ed)? (pre)?proc(essed)? raw orig(inal)? crop(ped)? defaced mni sri(24)? lps ras",
);
