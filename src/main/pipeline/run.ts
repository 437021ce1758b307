import type { Alignment, Corrections } from "../../core/alignment.ts";
import { sameGrid, spacingMm, type Grid } from "../../core/geometry/grid.ts";
import type { Volume } from "../../core/image/volume.ts";
import type { Progress } from "../../core/progress.ts";
import { Refusal } from "../../core/refusal.ts";
import { filledRoles, roleEntries, type ByRole, type Role } from "../../core/roles.ts";
import { PROVIDER_NAMES, type ProviderWish, type Segmentation } from "../../core/segmentation.ts";
import { loadSeries, type SeriesSource } from "../intake/index.ts";
import { alignStudy } from "./align/index.ts";
import { openNetworks, type Networks } from "./networks/index.ts";
import { missingSequenceNotes } from "./notes.ts";
import { segmentTumour } from "./tumour/index.ts";

export interface PipelineRequest {
  /** Series as intake has found them, or readers of the volumes that a saved case holds. */
  readonly sources: ByRole<SeriesSource | (() => Promise<Volume>)>;
  /** "both", a bundled network's name, or a model folder. */
  readonly model: string;
  readonly provider: ProviderWish;
  readonly corrections?: Corrections;
  /** Runs the networks on the whole brain instead of around candidates. */
  readonly wholeBrain?: boolean;
}

export interface PipelineListener {
  readonly onProgress: (progress: Progress) => void;
  /** Each series as it was acquired, as soon as it is read. */
  readonly onSequence?: (role: Role, volume: Volume) => void;
  readonly onAlignment?: (alignment: Alignment) => void;
}

export interface CaseResult {
  readonly segmentation: Segmentation;
  /** Where exported labels lie: the input's own grid if that is one grid of 1 mm, else the case's. */
  readonly outputGrid: Grid;
}

async function readSequences(sources: PipelineRequest["sources"], listener: PipelineListener): Promise<ByRole<Volume>> {
  const volumes: ByRole<Volume> = {};
  const entries = roleEntries(sources);
  listener.onProgress({ stage: "read", fraction: 0 });
  await Promise.all(
    entries.map(async ([role, source]) => {
      const volume = (volumes[role] = await (typeof source === "function" ? source() : loadSeries(source)));
      listener.onSequence?.(role, volume);
      listener.onProgress({ stage: "read", fraction: filledRoles(volumes).length / entries.length });
    }),
  );
  return volumes;
}

function sharedMillimetreGrid(volumes: ByRole<Volume>): Grid | undefined {
  const [first, ...others] = roleEntries(volumes).map(([, { grid }]) => grid);
  const isShared = others.every((grid) => sameGrid(grid, first));
  return isShared && spacingMm(first).every((step) => Math.abs(step - 1) < 1e-3) ? first : undefined;
}

/** A function of its own, so that the acquired volumes can be freed before the tumour networks take their memory. */
async function prepare(
  { sources, corrections }: PipelineRequest,
  opening: Promise<Networks>,
  listener: PipelineListener,
): Promise<Awaited<ReturnType<typeof alignStudy>> & { outputGrid: Grid }> {
  const [volumes, { runBrainNetwork }] = await Promise.all([readSequences(sources, listener), opening]);
  const aligned = await alignStudy(volumes, { runBrainNetwork, corrections, onProgress: listener.onProgress });
  return { ...aligned, outputGrid: sharedMillimetreGrid(volumes) ?? aligned.alignment.brain.grid };
}

/** Series to labels. The networks block the thread, so cancelling means ending the process. */
export async function runPipeline(request: PipelineRequest, listener: PipelineListener): Promise<CaseResult> {
  const opening = openNetworks(request);
  const { alignment, sequences, outputGrid } = await prepare(request, opening, listener);
  const networks = await opening;
  const { runner } = networks;
  await runner.release();
  listener.onAlignment?.(alignment);
  const stops = alignment.findings.filter((finding) => finding.stops);
  if (stops.length > 0) throw new Refusal(stops.map(({ message }) => message).join(" "));

  const options = { wholeBrain: request.wholeBrain, onProgress: listener.onProgress };
  const tumour = await segmentTumour(sequences, alignment.brain, networks, options).finally(() => runner.release());
  const roles = filledRoles(sequences);
  const notes = [...missingSequenceNotes(roles), ...alignment.findings.map(({ message }) => message)];
  if (runner.abandoned) notes.push(`${PROVIDER_NAMES[runner.abandoned]} failed midway, so the CPU finished the job.`);
  const identities = networks.tumour.map(({ name, title, sha256 }) => ({ name, title, sha256 }));
  return { segmentation: { ...tumour, roles, networks: identities, provider: runner.provider, notes }, outputGrid };
}
