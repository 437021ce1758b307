import type { CaseSubject } from "../../core/cases/subject.ts";
import { chain, IDENTITY, type Rigid } from "../../core/geometry/affine.ts";
import type { Volume } from "../../core/image/volume.ts";
import type { Picture } from "../../core/imaging/picture.ts";
import { movedSequence, toSequence, type Sequence } from "../../core/imaging/sequence.ts";
import type { Outcome, Request } from "../../core/ipc/contract.ts";
import { mapRoles, ROLE_NAMES, type ByRole } from "../../core/roles.ts";
import { Job } from "../bridge/job.ts";
import { capitalised } from "../text.ts";

/** A prior in the open case's patient coordinates. */
export interface PriorImages {
  readonly id: string;
  readonly motion: Rigid;
  readonly subject: CaseSubject;
  readonly pictures: ByRole<Picture>;
  readonly labels: Volume<Uint8Array>;
}

export async function readPrior(request: Omit<Request<"readPrior">, "job">): Promise<Outcome<PriorImages>> {
  const sequences: ByRole<Sequence> = {};
  const received: Volume<Uint8Array>[] = [];
  const outcome = await new Job().run("readPrior", request, (report) => {
    if (report.kind === "sequence") sequences[report.role] = toSequence(report.volume);
    else if (report.kind === "labels") received.push(report.labels);
  });
  if (outcome.status !== "done") return outcome;
  const { id, motion } = request;
  const { subject, toReference } = outcome.value;
  const pictures = mapRoles(sequences, (sequence, role) => ({
    role,
    title: capitalised(ROLE_NAMES[role]),
    sequences: [movedSequence(sequence, chain(toReference[role] ?? IDENTITY, motion))],
  }));
  return { status: "done", value: { id, motion, subject, pictures, labels: received[0] } };
}
