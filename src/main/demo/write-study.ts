import { join } from "node:path";
import { chain, rigidMotion } from "../../core/geometry/affine.ts";
import { normalise } from "../../core/geometry/vector.ts";
import { mapRoles, ROLES, type ByRole, type Role } from "../../core/roles.ts";
import type { Attributes } from "../export/dicom/encode-file.ts";
import { newUid } from "../export/dicom/uid.ts";
import { scanPhantom } from "./acquire.ts";
import { TUMOURS } from "./paint-tumour.ts";
import { makePhantom, type Phantom } from "./phantom.ts";
import { PROTOCOLS, type Protocol } from "./protocols.ts";
import { writeSeries } from "./write-series.ts";

export interface StudyOptions {
  readonly roles?: readonly Role[];
  /** Changes to the demo's protocols. */
  readonly protocols?: ByRole<Partial<Protocol>>;
  /** Attributes of every series. */
  readonly attributes?: Attributes;
}

/** Writes a phantom as a DICOM study, with a subfolder for each series. */
export async function writePhantomStudy(folder: string, phantom: Phantom, options: StudyOptions = {}): Promise<void> {
  const study = { StudyInstanceUID: newUid(), FrameOfReferenceUID: newUid(), ...options.attributes };
  for (const role of options.roles ?? ROLES) {
    const changes = options.protocols?.[role];
    const attributes = { ...PROTOCOLS[role].attributes, ...study, ...changes?.attributes };
    const name = `series-${Number(PROTOCOLS[role].attributes.SeriesNumber)}`;
    await writeSeries(join(folder, name), scanPhantom(phantom, role, changes), { attributes });
  }
}

export const writeDemoStudy = (folder: string): Promise<void> => writePhantomStudy(folder, makePhantom());

/** The same head three months earlier, lying a little otherwise, with a smaller tumour. */
export function writeDemoPrior(folder: string): Promise<void> {
  const phantom = makePhantom({ tumours: [{ ...TUMOURS.typical[0], coreRadiusMm: 13, oedemaMm: 10 }] });
  const lying = rigidMotion(normalise([1, -0.4, 0.6]), 7, [0, 0, 0], [3, -2, 4]);
  return writePhantomStudy(folder, phantom, {
    protocols: mapRoles(PROTOCOLS, ({ motion }) => ({ motion: chain(motion, lying) })),
    attributes: { StudyDate: "20251016", SeriesDate: "20251016" },
  });
}
