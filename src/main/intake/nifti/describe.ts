import { basename } from "node:path";
import { makeId, shapeOf, type Entry, type SeriesSource } from "../catalogue.ts";
import type { InputFile } from "../files/input-file.ts";
import type { Evidence } from "../roles/evidence.ts";
import { tooFewSlices, whyNotAnatomical } from "../roles/fitness.ts";
import type { NiftiHeader } from "./header.ts";
import type { NiftiName } from "./names.ts";
import { readChannelNames, type JsonFiles, type Sidecar } from "./sidecars.ts";

export interface NiftiFile {
  readonly file: InputFile;
  readonly name: NiftiName;
  /** Or why it cannot be read. */
  readonly header: NiftiHeader | string;
  readonly isWholeCase: boolean;
  readonly sidecar?: Sidecar;
}

export const DECATHLON_CHANNELS = ["FLAIR", "T1w", "t1gd", "T2w"];

/** One series, or four for a file that holds a whole case. */
export function describeNifti({ file, name, header, isWholeCase, sidecar }: NiftiFile, jsonFiles: JsonFiles): Entry[] {
  const fileName = basename(file.path);
  const channelNames = isWholeCase || name.channel !== undefined ? readChannelNames(name.folder, jsonFiles) : undefined;
  const evidence = name.isLabel ? { description: "" } : gatherEvidence(name, sidecar, channelNames);
  const unread = sidecar?.isUnreadable ? "Its sidecar" : channelNames?.length === 0 && "Its dataset.json";
  const problems = unread ? [`${unread} cannot be read as JSON. Mend it, or say which series is which.`] : [];
  const base = { id: makeId(file.path), description: fileName, modality: "MR", imageCount: 0, problems };
  if (typeof header === "string") {
    const source = { format: "none", title: fileName, fault: header, paths: [file.path] } as const;
    return [{ series: { ...base, unusable: header, problems: [header] }, source, evidence }];
  }
  const { grid, channels } = header;
  const series = { ...base, imageCount: grid.size[2], shape: shapeOf(grid) };
  const sourceOf = (channel: number, title = fileName): SeriesSource => ({ format: "nifti", title, file, channel });
  const unfit = name.isLabel ? "It is a label file, not an image." : tooFewSlices(Math.min(...grid.size));

  if (isWholeCase) {
    const assumed = "Its channels are taken in the Decathlon's order: FLAIR, T1, contrast T1, T2.";
    return DECATHLON_CHANNELS.map((usual, channel) => {
      const description = `${fileName}, channel ${channel + 1}`;
      const notes = channel > 0 ? [] : channelNames ? problems : [assumed];
      return {
        series: { ...series, id: makeId(file.path, channel), description, unusable: unfit, problems: notes },
        source: sourceOf(channel, description),
        evidence: { description: channelNames ? (channelNames[channel] ?? "") : usual, followsConvention: true },
      };
    });
  }
  const dynamic = channels > 1 ? `It holds ${channels} volumes, as a diffusion or dynamic scan does.` : undefined;
  const laterVolumes = Array.from({ length: Math.min(channels, 32_767) - 1 }, (_, i) => sourceOf(i + 1));
  const unusable = unfit ?? dynamic ?? whyNotAnatomical(evidence);
  return [{ series: { ...series, unusable }, source: { ...sourceOf(0), laterVolumes }, evidence }];
}

function gatherEvidence(name: NiftiName, sidecar?: Sidecar, channelNames?: readonly string[]): Evidence {
  const given = channelNames?.[name.channel ?? -1] ?? name.sequence.join(" ");
  const isUsualName = /(^| )(t1[wnc]?|t1ce|t1gd|t2[wf]?|flair)$/i.test(given);
  // In `post_t1` beside `post_flair`, the first word may be about the visit or about contrast.
  const isPlain = name.bidsSubject ? !sidecar?.isUnreadable : !sidecar && !/^post$/i.test(name.prefix.at(-1) ?? "");
  return {
    ...sidecar,
    description: isUsualName || !sidecar?.description ? given : `${given} ${sidecar.description}`,
    comment: sidecar?.description,
    imageType: sidecar?.imageType || (name.sequence.some((word) => /^(ph|phase)$/.test(word)) ? "PHASE" : ""),
    nameLength: sidecar || name.bidsSubject ? undefined : name.sequence.length,
    followsConvention: isUsualName && isPlain,
  };
}
