export { encapsulatedPdfOf, type Signing } from "./pdf.ts";
export { rtstructOf } from "./rtstruct.ts";
export { segOf, type WrittenSeg } from "./seg.ts";
export type { DicomCase, DicomObject } from "./source.ts";
export { srOf } from "./sr.ts";
