import { z } from "zod";

export const PASSAGES = ["findings", "impression"] as const;
export type Passage = (typeof PASSAGES)[number];

export type Passages = Readonly<Record<Passage, string>>;

export const PASSAGE_TITLES: Passages = { findings: "Findings", impression: "Impression" };

/** Some five pages. */
export const MAX_PASSAGE_LENGTH = 30_000;

const written = z
  .strictObject({
    text: z.string().max(MAX_PASSAGE_LENGTH),
    /** A checksum of the figures that the reader had in view. When it no longer fits, the text is marked as stale. */
    figures: z.string().max(64),
  })
  .readonly();

/** What the reader has written for the report. A passage that is left out is drafted. Part of the stored format. */
export const WORDING = z.strictObject({ findings: written, impression: written }).partial().readonly();

export type Wording = z.infer<typeof WORDING>;

export const passagesOf = ({ findings, impression }: Wording, drafted: Passages): Passages => ({
  findings: findings?.text ?? drafted.findings,
  impression: impression?.text ?? drafted.impression,
});

export const stalePassages = (wording: Wording, figures: string): Passage[] =>
  PASSAGES.filter((passage) => wording[passage]?.text.trim() && wording[passage].figures !== figures);
