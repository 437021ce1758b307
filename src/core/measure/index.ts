export * from "./format.ts";
export type * from "./measures.ts";
export type { LesionRef, Measuring, Ruler } from "./measuring.ts";
export * from "./vocabulary.ts";
export { findLesion, lesionAt } from "./find-lesion.ts";
export { measureWholeCase, type Measurable } from "./measure-case.ts";
export { methodOf, methodsFor } from "./methods.ts";
