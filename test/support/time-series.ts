import { basename } from "node:path";
import type { CaseEvent } from "../../src/core/cases/event.ts";
import { initialState } from "../../src/core/editing/step.ts";
import { chain, IDENTITY, invert, mapPoint, rigidMotion, type Rigid } from "../../src/core/geometry/affine.ts";
import { movedGrid, patientToVoxel, type Grid } from "../../src/core/geometry/grid.ts";
import { normalise, type Vec3 } from "../../src/core/geometry/vector.ts";
import { resampleNearest } from "../../src/core/image/resample-nearest.ts";
import { LABEL } from "../../src/core/labels.ts";
import { mapRoles, type Role } from "../../src/core/roles.ts";
import type { StudyDetails } from "../../src/core/cases/subject.ts";
import { scanPhantom } from "../../src/main/demo/acquire.ts";
import { makePhantom } from "../../src/main/demo/phantom.ts";
import { PROTOCOLS } from "../../src/main/demo/protocols.ts";
import type { NewCase } from "../../src/main/store/create-case.ts";
import { caseOf, writeSavedCase } from "./saved-case.ts";
import { ball } from "./shapes.ts";

/** A solid enhancing ball in a shell of oedema, in the phantom's coordinates. */
export interface Ball {
  centre: Vec3;
  radiusMm: number;
  oedemaMm?: number;
}

export const RIGHT: Vec3 = [-33, 16, 32];
export const LEFT: Vec3 = [26, -40, 22];
export const LOW: Vec3 = [40, 14, -6];

export const lying = (axis: Vec3, degrees: number, shiftMm: Vec3) =>
  rigidMotion(normalise(axis), degrees, [0, 0, 0], shiftMm);

export function ballLabels(grid: Grid, balls: readonly Ball[], motion: Rigid = IDENTITY) {
  const data = new Uint8Array(grid.size[0] * grid.size[1] * grid.size[2]);
  const put = (centre: Vec3, radiusMm: number, label: number) => {
    for (const i of ball(grid.size, mapPoint(patientToVoxel(grid), mapPoint(motion, centre)), radiusMm))
      data[i] = label;
  };
  for (const { centre, radiusMm, oedemaMm = 4 } of balls) put(centre, radiusMm + oedemaMm, LABEL.oedema);
  for (const { centre, radiusMm } of balls) if (radiusMm > 0) put(centre, radiusMm, LABEL.enhancing);
  return { grid, data };
}

/** The phantom with tumours where the balls are, scanned while lying as `motion` says. The balls are its labels. */
export function visitOf(
  balls: readonly Ball[],
  motion = IDENTITY,
  { seed = 1, roles = ["t1c", "flair"] as Role[] } = {},
) {
  const tumours = balls.map(({ centre, radiusMm, oedemaMm = 4 }) => ({ centre, coreRadiusMm: radiusMm, oedemaMm }));
  const phantom = makePhantom({ seed, tumours });
  const { grid } = phantom.brain;
  const protocols = Object.fromEntries(roles.map((role) => [role, PROTOCOLS[role]]));
  return caseOf({
    images: mapRoles(protocols, (protocol, role) =>
      scanPhantom(phantom, role, { motion: chain(motion, protocol.motion) }),
    ),
    toReference: mapRoles(protocols, (protocol) => invert(protocol.motion)),
    brain: resampleNearest({ grid: movedGrid(grid, motion), data: phantom.brain.data }, grid, Uint8Array),
    labels: ballLabels(grid, balls, motion),
  });
}

export function withStudy(made: NewCase, changes: Partial<StudyDetails>): NewCase {
  const study = { ...made.subject.study, ...changes };
  return { ...made, subject: { study, series: mapRoles(made.subject.series, ({ series }) => ({ series, study })) } };
}

/** What a reader who accepts the check and every lesion leaves in the journal. */
export function review({ segmentation }: NewCase): CaseEvent[] {
  const before = initialState(segmentation).lesions;
  const after = before.map((record) => ({ ...record, status: "accepted" as const }));
  const name = before.length > 0 ? "Accept lesion" : "Confirm no lesion";
  return [{ kind: "checked" }, { kind: "step", step: { kind: "edit", name, voxels: [], lesions: { before, after } } }];
}

/** Saves a reviewed case as the patient's study of that date. */
export async function saveVisit(library: string, made: NewCase, date: string, events = review(made)) {
  const folder = await writeSavedCase(library, withStudy(made, { id: `study ${date}`, date }), events);
  return { folder, id: basename(folder) };
}
