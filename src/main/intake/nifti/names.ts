import { basename, dirname } from "node:path";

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
}

export const NIFTI_ENDING = /\.nii(\.gz)?$/i;
export const stemOf = (path: string): string => basename(path).replace(NIFTI_ENDING, "");

const SEQUENCE =
  /^((mr|[23]d|ax|[sce]|ce|gd)?(t1|t2)([a-z].*)?|([23]d|ax)?(flair|mprage|f?spgr|bravo).*|fla|dwi|dti|adc|swi|asl|bold|pdw?)$/i;
const SURE_LABEL =
  /^(seg(m|s|mentations?)?|dseg|probseg|labels?|labelmap|(brain|tumou?r|lesion)?mask|gt|truth|groundtruth|glistrboost|pred(iction)?s?)\d*$/i;
const LIKELY_LABEL = /^(roi|voi|ot|tumou?r|lesions?|annotations?|contours?)\d*$/i;
const LABEL_FOLDER = /^(labels(tr|ts|val)?|masks|segs|segmentations)$/i;
const SEQUENCE_FOLDER = /^(t1[wnc]?|t1[-_ ]?(ce|gd|pre|post)|t2[wf]?|(t2[-_ ]?)?flair)$/i;
const PLANE = /^(ax|axial|tra|sag|sagittal|cor|coronal|[23]d)$/i;

const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}]+|\+/gu) ?? [];

export function readName(path: string): NiftiName {
  const stem = stemOf(path);
  const parent = basename(dirname(path));
  // Kaggle's copies of BraTS put each file alone in a folder that has the file's proper name.
  if (NIFTI_ENDING.test(parent)) return readName(dirname(path));
  const bySequence = SEQUENCE_FOLDER.test(parent);
  const folder = bySequence || /^(anat|dwi|func|perf|fmap)$/.test(parent) ? dirname(dirname(path)) : dirname(path);

  const bids = /^(sub-[a-z\d]+)(_ses-[a-z\d]+)?_((?:[a-z]+-[a-z\d+]+_)*)([a-z\d]+)$/i.exec(stem);
  if (bids) {
    const [, subject, session = "", entities, suffix] = bids;
    const agent = /(?:^|_)ce-([^_]+)/.exec(entities)?.[1];
    const contrast = agent && (/^(no|pre|native|false|without)/i.test(agent) ? "pre" : "post");
    const acquisition = /(?:^|_)acq-([^_]+)/.exec(entities)?.[1];
    const sequence = [contrast, acquisition, suffix].filter((word) => word !== undefined);
    return {
      folder,
      prefix: wordsOf(subject + session),
      sequence,
      isLabel: SURE_LABEL.test(suffix),
      bidsSubject: subject,
    };
  }

  const [, rest, channel] = /^(.*?)(?:_(000\d))?$/s.exec(stem) ?? [];
  const words = wordsOf(rest);
  const start = words.findIndex((word) => SEQUENCE.test(word));
  const label = words.findLastIndex((word) => SURE_LABEL.test(word) || LIKELY_LABEL.test(word));
  // A case may be called "tumour_07" or "BraTS-Seg-12", so a label word counts only at the end or after the sequence.
  const endsAsLabel =
    label >= 0 && (start >= 0 ? label > start : SURE_LABEL.test(words[label]) || label === words.length - 1);
  const isLabel = endsAsLabel || (start > 0 && SURE_LABEL.test(words[start - 1])) || LABEL_FOLDER.test(parent);
  if (start < 0 && channel && !isLabel)
    return { folder, prefix: words, sequence: [], isLabel, channel: Number(channel) };
  const prefix = words.slice(0, start >= 0 ? start : endsAsLabel ? label : undefined);
  while (PLANE.test(prefix.at(-1) ?? "")) prefix.pop();
  const sequence = start >= 0 ? wordsOf(stem).slice(start) : bySequence ? wordsOf(parent) : [];
  return { folder, prefix, sequence, isLabel };
}
