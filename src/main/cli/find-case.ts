import { existsSync } from "node:fs";
import { join } from "node:path";
import { statusOf, type UnreadableCase } from "../../core/cases/summary.ts";
import { Refusal } from "../../core/refusal.ts";
import type { VolumesMl } from "../../core/volumes.ts";
import { NAMES } from "../export/names.ts";
import { caseFolder } from "../store/case-folder.ts";
import { FILES } from "../store/layout.ts";
import { listCases } from "../store/library.ts";

/** Fewer would match a case by a slip of the finger. */
const LEAST_ID_LENGTH = 4;

type Text = "id" | "folder" | "patientName" | "patientId" | "studyDate" | "study" | "status" | "changedAt";

export interface Library {
  readonly library: string;
  readonly cases: readonly (Record<Text, string> & { readonly volumesMl: VolumesMl })[];
  readonly unreadable: readonly UnreadableCase[];
}

export async function describeCases(): Promise<Library> {
  const library = await caseFolder();
  const { cases, unreadable } = await listCases(library);
  const described = cases.map(({ id, study, summary, changedAt }) => ({
    id,
    folder: join(library, id),
    patientName: study.patient.name,
    patientId: study.patient.id,
    studyDate: study.date,
    study: study.description,
    status: statusOf(summary),
    changedAt,
    volumesMl: summary.volumesMl,
  }));
  return { library, cases: described, unreadable };
}

/** The folder of the case that a path, or the start of an id in the window's case folder, stands for. */
export async function findCaseFolder(name: string): Promise<string> {
  if ([FILES.record, FILES.checksums].some((file) => existsSync(join(name, file)))) return name;
  if (existsSync(join(name, NAMES.measurements))) {
    throw new Refusal(`${name} holds results but no images, so it is not a case. Run "segment" again with --export.`);
  }
  const { library, cases, unreadable } = await describeCases();
  const found = [...cases, ...unreadable].filter(({ id }) => name.length >= LEAST_ID_LENGTH && id.startsWith(name));
  if (found.length === 1) return join(library, found[0].id);
  if (found.length > 1) throw new Refusal(`${name} could be ${found.map(({ id }) => id).join(" or ")}. Give one.`);
  throw new Refusal(`${name} is not a saved case. "cases" lists them, and "segment --export" exports a study.`);
}
