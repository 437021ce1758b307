import { IDENTITY, type Rigid } from "../../../core/geometry/affine.ts";
import { movedGrid } from "../../../core/geometry/grid.ts";
import { resample } from "../../../core/image/resample.ts";
import type { Volume } from "../../../core/image/volume.ts";
import { mapRoles, roleEntries, type ByRole, type Role } from "../../../core/roles.ts";
import { CASE_MARGIN_MM, type AlignedStudy, type AlignOptions } from "./aligned-study.ts";
import { checkReference } from "./check-reference.ts";
import { checkRegistrations } from "./check-registration.ts";
import { drawBrain } from "./draw-brain.ts";
import { extractBrain } from "./extract-brain.ts";
import { locateHead, type Head } from "./locate-head.ts";
import { gridAround } from "./masks.ts";
import { cutPatches } from "./patches.ts";
import { placeExactly, placeRoughly, type Registered } from "./register.ts";

/** Registers the sequences to the reference and extracts its brain. */
export async function alignRawStudy(
  volumes: ByRole<Volume>,
  reference: Role,
  fixedVolume: Volume,
  { runBrainNetwork, corrections = {}, onProgress }: AlignOptions,
): Promise<AlignedStudy> {
  onProgress({ stage: "register", fraction: 0 });
  const fixed = locateHead(fixedVolume);
  const others = roleEntries(volumes).flatMap(([role, volume]): [Role, Head][] =>
    role === reference ? [] : [[role, locateHead(volume)]],
  );
  onProgress({ stage: "register", fraction: 0.5 });

  const placing = placeRoughly(fixed, others, corrections);
  onProgress({ stage: "brain", fraction: 0 });
  const [placed, field] = await Promise.all([placing, extractBrain(fixed, runBrainNetwork)]);
  const roughBrain = drawBrain(field, resample(fixed.fine, field.grid, NaN), 0);
  const findings = checkReference({
    role: reference,
    view: fixed.view,
    image: fixed.rough,
    brain: roughBrain,
    field: fixed.stripped ? undefined : field,
  });

  const registered: Registered[] = [];
  if (!findings.some(({ stops }) => stops)) {
    const patchwork = cutPatches(fixed.fine, roughBrain);
    for (const one of placed) {
      onProgress({ stage: "brain", fraction: 0.6 + 0.1 * registered.length });
      registered.push(await placeExactly(fixed, patchwork, one));
    }
    findings.push(...checkRegistrations(reference, registered, roughBrain));
  }

  const placeOf = (role: Role): Rigid =>
    [...registered, ...placed].find((one) => one.role === role)?.toReference ?? IDENTITY;
  const marginMm = fixed.stripped ? 0 : (corrections.brainMarginMm ?? 0);
  const grid = gridAround(roughBrain, CASE_MARGIN_MM + marginMm, 1, fixedVolume.grid.voxelToPatient.origin);
  const seen = resample(fixedVolume, grid, NaN);
  const sequences = mapRoles(volumes, ({ grid: own, data }, role) =>
    role === reference ? seen : resample({ grid: movedGrid(own, placeOf(role)), data }, grid, NaN),
  );
  const brain = drawBrain(field, seen, marginMm);
  const toReference = mapRoles(volumes, (_, role) => placeOf(role));
  return { alignment: { reference, asGiven: false, toReference, brain, findings }, sequences };
}
