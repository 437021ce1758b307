const STANDARD = "1.2.840.10008.1.2";

export const IMPLICIT_LITTLE = STANDARD;
export const EXPLICIT_LITTLE = `${STANDARD}.1`;
export const DEFLATED = `${STANDARD}.1.99`;
export const EXPLICIT_BIG = `${STANDARD}.2`;
/** GE's private syntax: implicit little endian, but for its big-endian pixels. */
export const GE_BIG_PIXELS = "1.2.840.113619.5.2";

export const isNative = (syntax: string): boolean =>
  [IMPLICIT_LITTLE, EXPLICIT_LITTLE, DEFLATED, EXPLICIT_BIG, GE_BIG_PIXELS].includes(syntax);

const DECODERS = {
  decodeRle: ["5"],
  decodeJpeg: ["4.50", "4.51", "4.57", "4.70"],
  decodeJpegLs: ["4.80", "4.81"],
  decodeJpeg2000: ["4.90", "4.91"],
  decodeHtJpeg2000: ["4.201", "4.202", "4.203"],
};

export type Decoder = keyof typeof DECODERS;

/** The function of dcmjs-codecs for a compressed transfer syntax. */
export const decoderOf = (syntax: string): Decoder | undefined =>
  (Object.keys(DECODERS) as Decoder[]).find((name) => DECODERS[name].some((end) => syntax === `${STANDARD}.${end}`));
