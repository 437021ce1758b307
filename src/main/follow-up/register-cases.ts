import { IDENTITY, type Rigid } from "../../core/geometry/affine.ts";
import { movedGrid } from "../../core/geometry/grid.ts";
import { perAxis, type Vec3 } from "../../core/geometry/vector.ts";
import type { Role } from "../../core/roles.ts";
import { registerPrior, type Visit } from "../pipeline/align/register-prior.ts";
import { openCaseFiles, type CaseFiles } from "../store/case-files.ts";
import { readAlignment, readImage } from "../store/read-case.ts";

/** Those that usually have the thinnest slices come first. */
const BEST_ROLES: readonly Role[] = ["t1c", "t1", "flair", "t2"];

async function readVisit(files: CaseFiles, sharedRole: Role | undefined): Promise<Visit> {
  const role = sharedRole ?? files.record.alignment.reference;
  const [{ grid, data }, { brain, toReference }] = await Promise.all([readImage(files, role), readAlignment(files)]);
  return { role, brain, image: { grid: movedGrid(grid, toReference[role] ?? IDENTITY), data } };
}

const rounded = (vector: Vec3): Vec3 => perAxis((i) => Number(vector[i].toFixed(7)));

/** From the prior's patient coordinates to the current case's, or nothing where their brains do not match. */
export async function registerCases(currentFolder: string, priorFolder: string): Promise<Rigid | undefined> {
  const both = await Promise.all([currentFolder, priorFolder].map(openCaseFiles));
  const sharedRole = BEST_ROLES.find((role) => both.every(({ record }) => record.images[role]));
  const [current, prior] = await Promise.all(both.map((files) => readVisit(files, sharedRole)));
  const motion = await registerPrior(current, prior);
  return motion && { origin: rounded(motion.origin), axes: perAxis((i) => rounded(motion.axes[i])) };
}
