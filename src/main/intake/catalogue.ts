import { hash } from "node:crypto";
import { slicePlane, spacingMm, type Grid } from "../../core/geometry/grid.ts";
import type { Listing, Series, Study } from "../../core/study.ts";
import type { StoredSlice } from "./dicom/image.ts";
import type { InputFile } from "./files/input-file.ts";
import { proposeRoles, type Candidate } from "./roles/propose.ts";

interface Source {
  /** How messages refer to the series. */
  readonly title: string;
  /** Why the series makes no volume, where it makes none. */
  readonly fault?: string;
}

export interface DicomSource extends Source {
  readonly format: "dicom";
  /** Where there is a fault, good for a thumbnail only. */
  readonly grid: Grid;
  readonly slices: readonly StoredSlice[];
}

interface NiftiSource extends Source {
  readonly format: "nifti";
  readonly file: InputFile;
  readonly channel: number;
}

/** A report, a colour picture or a file that cannot be read. */
interface EmptySource extends Source {
  readonly format: "none";
  readonly paths: readonly string[];
  readonly fault: string;
}

/** How to read a series' voxels. Opaque outside intake; it holds paths, so it must not reach the renderer. */
export type SeriesSource = (DicomSource | NiftiSource | EmptySource) & {
  /** The volumes after the first, of a long dynamic or diffusion series that is listed once. */
  readonly laterVolumes?: readonly SeriesSource[];
};

export interface Catalogue {
  readonly listing: Listing;
  /** By series id, for every series in the listing. */
  readonly sources: Record<string, SeriesSource>;
}

/** Everything that is known of one series. */
export interface Entry extends Candidate {
  readonly source: SeriesSource;
}

export interface FoundStudy extends Omit<Study, "series" | "proposal"> {
  readonly entries: readonly Entry[];
}

export const makeId = (...parts: readonly unknown[]): string => hash("sha256", JSON.stringify(parts)).slice(0, 12);

export const shapeOf = (grid: Grid): Series["shape"] => ({
  size: grid.size,
  spacingMm: spacingMm(grid),
  plane: slicePlane(grid),
});

export const compareText = new Intl.Collator("en", { numeric: true }).compare;

export function buildCatalogue(found: FoundStudy[], fileCount: number, problems: readonly string[]): Catalogue {
  const sortKey = (study: FoundStudy): string =>
    [study.patient.name, study.patient.id, study.date, study.description, study.id].join("\n");
  const studies = found
    .sort((a, b) => compareText(sortKey(a), sortKey(b)))
    .map(({ entries, ...study }) => ({
      ...study,
      series: entries.map((entry) => entry.series),
      proposal: proposeRoles(entries),
    }));
  const sources = found.flatMap((study) => study.entries.map(({ series, source }) => [series.id, source] as const));
  return { listing: { studies, fileCount, problems }, sources: Object.fromEntries(sources) };
}
