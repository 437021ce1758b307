import type { CaseEvent } from "../../src/core/cases/event.ts";
import { IDENTITY, invert } from "../../src/core/geometry/affine.ts";
import { slicePlane, spacingMm, uprightGrid, voxelCount } from "../../src/core/geometry/grid.ts";
import { islandsOf } from "../../src/core/image/islands.ts";
import { markedIndices, type Mask, type Volume } from "../../src/core/image/volume.ts";
import { REGION_LABELS } from "../../src/core/labels.ts";
import type { Probabilities } from "../../src/core/probabilities.ts";
import { filledRoles, mapRoles, referenceRole, ROLE_NAMES, type ByRole } from "../../src/core/roles.ts";
import { scanPhantom } from "../../src/main/demo/acquire.ts";
import { makePhantom } from "../../src/main/demo/phantom.ts";
import { PROTOCOLS } from "../../src/main/demo/protocols.ts";
import { describeLesion } from "../../src/main/pipeline/tumour/describe-lesion.ts";
import { openCaseFiles } from "../../src/main/store/case-files.ts";
import { createCase, type NewCase } from "../../src/main/store/create-case.ts";
import { Journal } from "../../src/main/store/journal.ts";
import { Lock } from "../../src/main/store/lock.ts";
import { readSegmentation } from "../../src/main/store/read-case.ts";
import { readEdits } from "../../src/main/store/read-edits.ts";
import { editedCase, readRun } from "../../src/main/store/whole-case.ts";

const NETWORKS = [
  { name: "iresunet3plus", title: "IResUnet3+", sha256: "" },
  { name: "soresunet", title: "SoResU-Net", sha256: "" },
];

function probabilitiesOf(labels: Uint8Array): Probabilities {
  const marked = markedIndices(labels);
  const [whole, core, enhancing] = (["whole", "core", "enhancing"] as const).map((region) => {
    const data = new Uint8Array(labels.length);
    for (const i of marked) data[i] = REGION_LABELS[region].includes(labels[i]) ? 230 : 20;
    return data;
  });
  return [whole, core, enhancing];
}

export interface CaseParts {
  images: ByRole<Volume>;
  brain: Mask;
  labels: Volume<Uint8Array>;
  /** What the second network answered, where that differs from `labels`. */
  secondLabels?: Uint8Array;
  toReference?: NewCase["alignment"]["toReference"];
}

/** A finished run in which the networks gave exactly `labels`. */
export function caseOf({ images, brain, labels, secondLabels = labels.data, toReference }: CaseParts): NewCase {
  const { grid } = labels;
  const roles = filledRoles(images);
  const probabilities = [labels.data, secondLabels].map(probabilitiesOf);
  const answers = NETWORKS.map(({ title }, n) => ({ title, probabilities: probabilities[n] }));
  const patient = { key: "phantom", name: "Phantom, Saved", id: "SAVED-1", birthDate: "1970-01-01", sex: "O" };
  const study = { id: "study", format: "dicom" as const, patient, date: "2026-03-04", description: "MRI head" };
  const series = mapRoles(images, ({ grid }, role) => {
    const shape = { size: grid.size, spacingMm: spacingMm(grid), plane: slicePlane(grid) };
    const details = { id: role, description: ROLE_NAMES[role], modality: "MR", imageCount: grid.size[2] };
    return { study, series: { ...details, shape, problems: [] } };
  });
  return {
    subject: { study, series },
    settings: { model: "both", corrections: {} },
    images,
    origins: {},
    alignment: {
      reference: referenceRole(roles),
      asGiven: false,
      toReference: toReference ?? mapRoles(images, () => IDENTITY),
      brain,
      findings: [],
    },
    segmentation: {
      labels,
      disagreement: { grid, data: labels.data.map((label, i) => Number(label !== secondLabels[i])) },
      lesions: islandsOf(markedIndices(labels.data), grid.size).map(({ indices }) =>
        describeLesion(indices, labels, answers, roles),
      ),
      roles,
      networks: NETWORKS,
      probabilities,
      provider: "cpu",
      notes: [],
    },
    outputGrid: grid,
  };
}

/** The phantom as the demo scans it, with its true labels as the model's result. Takes seconds: make it once a file. */
export const phantomCase = (phantom = makePhantom(), changes: Partial<CaseParts> = {}): NewCase =>
  caseOf({
    images: mapRoles(phantom.images, (_, role) => scanPhantom(phantom, role)),
    toReference: mapRoles(PROTOCOLS, ({ motion }) => invert(motion)),
    brain: phantom.brain,
    labels: phantom.labels,
    ...changes,
  });

/** An empty block that opens quickly, in which a dab at a fresh place always paints something. */
export function blankCase() {
  const grid = uprightGrid([100, 110, 60], [0, 0, 0], 1);
  const filled = (value: number) => ({ grid, data: new Uint8Array(voxelCount(grid)).fill(value) });
  return caseOf({ images: { t1c: filled(90), flair: filled(60) }, brain: filled(1), labels: filled(0) });
}

export function withPatient(made: NewCase, name: string, id = name): NewCase {
  const study = { ...made.subject.study, id, patient: { ...made.subject.study.patient, key: id, name, id } };
  return { ...made, subject: { study, series: mapRoles(made.subject.series, ({ series }) => ({ series, study })) } };
}

/** The model's result, the saved steps, and the labels and lesion records that they lead to. */
export async function readSavedCase(folder: string) {
  const files = await openCaseFiles(folder);
  const segmentation = await readSegmentation(files);
  const { state, ...edits } = await readEdits(files, segmentation);
  return { segmentation, ...state, ...edits };
}

export async function appendEvents(folder: string, events: readonly CaseEvent[]) {
  const lock = await new Lock(folder).take();
  try {
    await new Journal(lock, (await readSavedCase(folder)).place).append(events);
  } finally {
    await lock.release();
  }
}

/** Saves a case in `library` and returns its folder. By default its check is accepted, so that it opens on Read. */
export async function writeSavedCase(library: string, made: NewCase, events: CaseEvent[] = [{ kind: "checked" }]) {
  const folder = await createCase(library, made);
  if (events.length > 0) await appendEvents(folder, events);
  return folder;
}

/** It takes no lock, and gives the case as far as it has been saved. */
export async function readWholeCase(folder: string) {
  const files = await openCaseFiles(folder);
  const run = await readRun(files);
  return editedCase(run, await readEdits(files, run.segmentation), folder);
}
