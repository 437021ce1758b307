import { z } from "zod";
import type { Decisions } from "../cases/decisions.ts";
import { EVENTS_AT_ONCE } from "../cases/event-queue.ts";
import { CASE_EVENT } from "../cases/event.ts";
import type { CaseSubject } from "../cases/subject.ts";
import type { Worklist } from "../cases/summary.ts";
import type { CommandName } from "../commands.ts";
import { determinant } from "../geometry/affine.ts";
import { AXES, dot } from "../geometry/vector.ts";
import { ROLES } from "../roles.ts";
import type { Thumbnail } from "../study.ts";
import { DESKTOP_REQUESTS, type DesktopReplies } from "./desktop-requests.ts";
import { caseJob, job, name, nothing } from "./fields.ts";
import { FOLLOW_UP_REQUESTS, type FollowUpReplies } from "./follow-up-requests.ts";
import { REPORT_REQUESTS, type ReportReplies } from "./report-requests.ts";
import { TRANSFER_REQUESTS, type TransferReplies } from "./transfer-requests.ts";

const byRole = <T extends z.ZodType>(value: T) => z.partialRecord(z.enum(ROLES), value);

const vector = z.tuple([z.number(), z.number(), z.number()]).readonly();
const rigid = z
  .strictObject({ origin: vector, axes: z.tuple([vector, vector, vector]).readonly() })
  .refine(({ axes }) => AXES.every((i) => AXES.every((j) => Math.abs(dot(axes[i], axes[j]) - Number(i === j)) < 1e-3)))
  .refine((motion) => determinant(motion) > 0);

const corrections = z.strictObject({
  placements: byRole(z.strictObject({ toReference: rigid, refine: z.boolean() })).optional(),
  brainMarginMm: z.number().min(0).max(50).optional(),
});

const voxel = z.tuple([z.int(), z.int(), z.int()]).readonly();
const box = z
  .strictObject({ start: voxel, end: voxel })
  .refine(({ start, end }) => AXES.every((i) => start[i] < end[i] && end[i] - start[i] <= 2000));

/** All that the page may ask of the main process. No request holds a path. */
export const REQUESTS = {
  start: nothing,
  chooseInput: z.strictObject({ kind: z.enum(["folder", "files", "demo"]) }),
  scan: z.strictObject({ job }),
  closeInput: nothing,
  thumbnail: z.strictObject({ seriesId: name }),
  listModels: nothing,
  /** Of the open input or, without one, of the case last opened. */
  segment: z.strictObject({ job, studyId: name, seriesIds: byRole(name), model: name, corrections }),

  listCases: nothing,
  openCase: z.strictObject({ job, id: name }),
  deleteCase: z.strictObject({ id: name }),
  /** The first of these makes a case of a finished run. */
  saveCase: z.strictObject({ caseJob, events: z.array(CASE_EVENT).max(EVENTS_AT_ONCE) }),
  segmentBox: z.strictObject({ job, caseJob, box }),
  cancelBox: z.strictObject({ job }),
  /** Also cancels its run. */
  closeCase: z.strictObject({ caseJob }),
  answerClose: z.strictObject({ answer: z.enum(["close", "heard"]) }),

  ...DESKTOP_REQUESTS,
  ...FOLLOW_UP_REQUESTS,
  ...REPORT_REQUESTS,
  ...TRANSFER_REQUESTS,
};

export const DROPPED_PATHS = z.array(z.string().min(1)).min(1);

export type RequestName = keyof typeof REQUESTS;
export type Request<N extends RequestName> = z.infer<(typeof REQUESTS)[N]>;
export type RunRequest = Omit<Request<"segment">, "job" | "studyId">;

/** Stands for the model folder of the settings. No bundled network can have this name. */
export const MODEL_FOLDER = "model folder";

export interface ModelChoice {
  readonly name: string;
  readonly title: string;
}

/** A saved case, but for its volumes and steps, which come as reports. */
export interface OpenedCase {
  readonly subject: CaseSubject;
  readonly request: RunRequest;
  readonly isChecked: boolean;
  readonly isSigned: boolean;
  readonly decisions: Decisions;
  readonly damage?: string;
}

interface Replies extends DesktopReplies, FollowUpReplies, ReportReplies, TransferReplies {
  /** `crash` is there when the page has been restarted, with the case to open again if there is one. */
  start: { readonly inputChosen: boolean; readonly crash?: { readonly caseId?: string } };
  listModels: readonly ModelChoice[];
  listCases: Worklist;
  openCase: OpenedCase;
  /** The case's id, once all is on the disk. */
  saveCase: string;
  thumbnail: Thumbnail;
}
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- it is the return type of a handler
export type Reply<N extends RequestName> = N extends keyof Replies ? Replies[N] : void;

/** Errors lose their class between processes, so they travel as values. */
export type Outcome<T> =
  | { readonly status: "done"; readonly value: T }
  | { readonly status: "failed"; readonly message: string }
  | { readonly status: "cancelled" };

export type Command = "inputChosen" | "demoChosen" | "closeWanted" | CommandName | { readonly caseId: string };

/** What the preload script gives the page. `Dropped` is the DOM's `File`. */
export interface Bridge<Dropped> {
  request<N extends RequestName>(name: N, request: Request<N>): Promise<Outcome<Reply<N>>>;
  drop(files: readonly Dropped[]): Promise<Outcome<void>>;
  onCommand(listener: (command: Command) => void): void;
}
