import { join } from "node:path";
import { ROLES, type ByRole, type Role } from "../../core/roles.ts";
import { scanPhantom } from "./acquire.ts";
import { makePhantom, type Phantom } from "./phantom.ts";
import { PROTOCOLS, type Protocol } from "./protocols.ts";
import { newUid, writeSeries, type Attributes } from "./write-series.ts";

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
