import { basename, dirname } from "node:path";
import { ANATOMICAL, isLabelWord, OTHER_SEQUENCE, SURE_LABEL, TECHNIQUE_WORD } from "./vocabulary.ts";

/** What a NIfTI file's path says of it. */
export interface NiftiName {
  /** The folder that holds the case, above any `anat` or `T1` folder. */
  readonly folder: string;
  /** The words before the sequence's name, which name the case. */
  readonly prefix: readonly string[];
  /** The sequence's name and what follows it; empty where the file names no sequence. */
  readonly sequence: readonly string[];
  readonly isLabel: boolean;
  /** nnU-Net's `_0000` ending. */
  readonly channel?: number;
  readonly bidsSubject?: string;
  /** Whether BIDS or a sidecar says where the case's name ends, so that other files need not be consulted. */
  readonly isSettled?: boolean;
}

export const NIFTI_ENDING = /\.nii(\.gz)?$/i;

const LABEL_FOLDER = /^(labels(tr|ts|val)?|masks|segs|segmentations)$/i;
const SEQUENCE_FOLDER = /^(t1[wnc]?|t1[-_ ]?(ce|gd|pre|post)|t2[wf]?|(t2[-_ ]?)?flair)$/i;
/** The "_to_T1" of "FLAIR_to_T1", which names the scan that this one was registered to. */
const TARGET =
  /((?<=t[12](w|ce?|gd)?|flair)(to|2)|(?<=(t[12]|flair).*)([-_. ](to|in|on|(co)?reg[a-z]*|space|ref))+[-_. ]?)(t1|t2|flair)[a-z]*/i;

const BIDS = /^(sub-[a-z\d]+)(_ses-[a-z\d]+)?_((?:[a-z]+-[a-z\d+]+_)*)([a-z\d]+)$/i;

/** Splits at punctuation, and before the sequence in "case7T1" or "brainFLAIR". */
export const wordsOf = (text: string): string[] =>
  text.replace(/(?<=[a-z]{3}|\d)(?=T[12]|FLAIR|Flair)/, " ").match(/[\p{L}\p{N}]+|\+/gu) ?? [];

export function readName(path: string): NiftiName {
  const parent = basename(dirname(path));
  // Kaggle's copies of BraTS put each file alone in a folder that has the file's proper name.
  if (NIFTI_ENDING.test(parent)) return readName(dirname(path));
  const bySequence = SEQUENCE_FOLDER.test(parent);
  const folder = bySequence || /^(anat|dwi|func|perf|fmap)$/.test(parent) ? dirname(dirname(path)) : dirname(path);
  const stem = basename(path).replace(NIFTI_ENDING, "");
  const name = readBidsStem(stem) ?? readStem(stem.replace(TARGET, " reg"));
  const saysLessThanFolder = /^t1/i.test(parent) && /^t1w?$/i.test(name.sequence.join());
  return {
    ...name,
    folder,
    sequence: bySequence && (name.sequence.length === 0 || saysLessThanFolder) ? wordsOf(parent) : name.sequence,
    isLabel: name.isLabel || LABEL_FOLDER.test(parent),
  };
}

function readBidsStem(stem: string): Omit<NiftiName, "folder"> | undefined {
  const match = BIDS.exec(stem);
  if (!match) return undefined;
  const [, subject, session = "", entities, suffix] = match;
  const entity = (key: string): string | undefined => new RegExp(`(?:^|_)${key}-([^_]+)`).exec(entities)?.[1];
  const agent = entity("ce");
  const contrast = agent && (/^(no|pre|native|false|without)/i.test(agent) ? "pre" : "post");
  const sequence = [contrast, ...["acq", "rec", "desc", "part"].map(entity), suffix].filter(
    (word) => word !== undefined,
  );
  const isLabel = isLabelWord(suffix) || entity("label") !== undefined;
  return { prefix: wordsOf(subject + session), sequence, isLabel, bidsSubject: subject, isSettled: true };
}

function readStem(stem: string): Omit<NiftiName, "folder"> {
  const words = wordsOf(stem.replace(/brain[-_ ]view/i, "brainview"));
  const start = [ANATOMICAL, OTHER_SEQUENCE]
    .map((kind) => words.findIndex((word) => kind.test(word)))
    .find((at) => at >= 0);
  const label = words.findLastIndex(isLabelWord);
  // dcm2niix's default names hold the study's date and time.
  const stamp = words.filter((word) => /^\d{14}$/.test(word));
  if (start === undefined) {
    if (/_000\d$/.test(stem))
      return { prefix: words.slice(0, -1), sequence: [], isLabel: false, channel: Number(words.at(-1)) };
    const isLabel = label >= 0 && (SURE_LABEL.test(words[label]) || label === words.length - 1);
    return {
      prefix: stamp.length > 0 ? [words[0], ...stamp] : words.slice(0, isLabel ? label : undefined),
      sequence: [],
      isLabel,
    };
  }
  const prefix = words.slice(0, start);
  while (TECHNIQUE_WORD.test(prefix.at(-1) ?? "")) prefix.pop();
  // A case may be called "tumour_07" or "BraTS-Seg-12", so a label word counts only next to the sequence or after it.
  const isLabel = label > start || SURE_LABEL.test(words[start - 1] ?? "");
  return {
    prefix: stamp.length > 0 ? [...prefix.slice(0, 1), ...stamp] : prefix,
    sequence: words.slice(start),
    isLabel,
  };
}
