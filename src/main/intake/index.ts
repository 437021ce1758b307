export type { Catalogue, SeriesSource } from "./catalogue.ts";
export { chooseSources } from "./choose-sources.ts";
export { loadSeries } from "./load-series.ts";
export { readOrigin } from "./origin.ts";
export { isFaulty } from "./roles/propose.ts";
export { scanInput } from "./scan.ts";
export { seriesIdsAt } from "./series-at.ts";
export { makeThumbnail } from "./thumbnail.ts";
