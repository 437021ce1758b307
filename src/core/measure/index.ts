export * from "./format.ts";
export type * from "./measures.ts";
export type { Measuring } from "./measuring.ts";
export * from "./vocabulary.ts";
export { lesionAt } from "./find-lesion.ts";
export { measureWholeCase, type Measurable } from "./measure-case.ts";
export { methodOf } from "./methods.ts";
