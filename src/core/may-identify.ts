/** Paths, quoted descriptions, file names and dates, as Gliometer's messages write them. */
const SIGNS = [
  /[\\/"“]/,
  /\.(nii|dcm|zip|gz|case)\b/i,
  // It follows a file's name, which DICOM leaves without an ending.
  /cannot be imported/,
  /\b\d{4}-?\d\d-?\d\d\b/,
  /\b(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]* \d{4}\b/,
];

/** Whether a message may tell who a patient is. */
export const mayIdentify = (message: string): boolean =>
  SIGNS.some((sign) => sign.test(message.replaceAll("T2/FLAIR", "")));
