import type { Alignment } from "../alignment.ts";
import type { Step } from "../editing/step.ts";
import type { Volume } from "../image/volume.ts";
import type { Probabilities } from "../probabilities.ts";
import type { Progress } from "../progress.ts";
import type { Role } from "../roles.ts";
import type { Segmentation } from "../segmentation.ts";
import type { Listing } from "../study.ts";
import type { Slab } from "./slabs.ts";

/** What the engine tells the page during a job. Reports go straight to the page, past the main process. */
export type Report =
  | { readonly kind: "listing"; readonly listing: Listing }
  | { readonly kind: "progress"; readonly progress: Progress }
  | { readonly kind: "slab"; readonly role: Role; readonly slab: Slab }
  | { readonly kind: "alignment"; readonly alignment: Alignment }
  /** One network's, before any segmentation that they belong to. All in one report would make the page pause. */
  | { readonly kind: "probabilities"; readonly probabilities: Probabilities }
  | { readonly kind: "segmentation"; readonly segmentation: Omit<Segmentation, "probabilities"> }
  | { readonly kind: "steps"; readonly steps: readonly Step[] }
  /** A prior's, on the open case's grid. */
  | { readonly kind: "labels"; readonly labels: Volume<Uint8Array> }
  /** The last report. The page answers by closing the port, which tells the engine that all have arrived. */
  | { readonly kind: "end" };
