import { z } from "zod";
import type { CommandName } from "../commands.ts";
import { determinant } from "../geometry/affine.ts";
import { AXES, dot } from "../geometry/vector.ts";
import { ROLES } from "../roles.ts";
import type { Thumbnail } from "../study.ts";

/** The page numbers its long requests, so that reports and results are never taken for another job's. */
const job = z.int().positive();
const name = z.string().min(1).max(500);
const nothing = z.strictObject({});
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

/** All that the page may ask of the main process. No request holds a path. */
export const REQUESTS = {
  start: nothing,
  chooseInput: z.strictObject({ kind: z.enum(["folder", "files", "demo"]) }),
  scan: z.strictObject({ job }),
  closeInput: nothing,
  thumbnail: z.strictObject({ seriesId: name }),
  segment: z.strictObject({ job, seriesIds: byRole(name), model: name, corrections }),
  endRun: nothing,
  save: z.strictObject({ job }),
};

export const DROPPED_PATHS = z.array(z.string().min(1)).min(1);

export type RequestName = keyof typeof REQUESTS;
export type Request<N extends RequestName> = z.infer<(typeof REQUESTS)[N]>;
export type RunRequest = Omit<Request<"segment">, "job">;

/** The name of the default model, which fuses the bundled networks. */
export const BOTH_NETWORKS = "both";

export interface ModelChoice {
  readonly name: string;
  readonly title: string;
}

interface Replies {
  start: { readonly models: readonly ModelChoice[]; readonly inputChosen: boolean };
  thumbnail: Thumbnail;
  /** The folder that was written, unless the reader left the dialog. */
  save: string | undefined;
}
export type Reply<N extends RequestName> = N extends keyof Replies ? Replies[N] : void;

/** Errors lose their class between processes, so they travel as values. */
export type Outcome<T> =
  | { readonly status: "done"; readonly value: T }
  | { readonly status: "failed"; readonly message: string }
  | { readonly status: "cancelled" };

export type Command = "inputChosen" | "demoChosen" | CommandName;

/** What the preload script gives the page. `Dropped` is the DOM's `File`. */
export interface Bridge<Dropped> {
  request<N extends RequestName>(name: N, request: Request<N>): Promise<Outcome<Reply<N>>>;
  drop(files: readonly Dropped[]): Promise<Outcome<void>>;
  onCommand(listener: (command: Command) => void): void;
}
