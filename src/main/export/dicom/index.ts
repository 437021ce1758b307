export { encapsulatedPdfOf } from "./pdf.ts";
export { rtstructOf } from "./rtstruct.ts";
export { segOf } from "./seg.ts";
export { srOf } from "./sr.ts";
