import { dirname } from "node:path";
import { compareText, makeId, type FoundStudy } from "../catalogue.ts";
import type { InputFile } from "../files/input-file.ts";
import { groupBy } from "../group-by.ts";
import { describeDamage, type SkippedFile } from "./damage.ts";
import { describeSeries, type FiledSeries } from "./describe.ts";
import type { Identity } from "./identity.ts";
import { readDicomFile } from "./read-file.ts";
import { rejoin } from "./rejoin.ts";

interface FiledStudy extends Pick<Identity, "patient" | "study"> {
  readonly series: Map<string, FiledSeries>;
}

/** Files DICOM headers under their studies and series as they are read. */
export class DicomCollection {
  readonly #studies = new Map<string, FiledStudy>();
  readonly #seriesByFolder = new Map<string, Set<FiledSeries>>();
  /** Files too damaged to say whose they are. */
  readonly #ownerless: SkippedFile[] = [];
  /** The series UID of each instance that a DICOMDIR lists. */
  readonly #promised = new Map<string, string>();
  readonly #seen = new Set<string>();

  /** Returns false for a file that is not DICOM. */
  add(file: InputFile): boolean {
    const read = readDicomFile(file);
    const { path } = file;
    if (read.kind === "stray") return false;
    if (read.kind === "directory") read.listed.forEach((series, instance) => this.#promised.set(instance, series));
    else if (read.identity) {
      const { instanceUid } = read.identity;
      const series = this.#findSeries(read.identity);
      remember(this.#seriesByFolder, dirname(path), () => new Set()).add(series);
      this.#seen.add(instanceUid);
      if (read.kind === "images") for (const image of read.images) series.images.push(image);
      else (read.kind === "other" ? series.others : series.damaged).push({ path, reason: read.reason, instanceUid });
    } else if (read.kind === "damaged") this.#ownerless.push({ path, reason: read.reason });
    return true;
  }

  list(): { studies: FoundStudy[]; problems: string[] } {
    const ownerOf = ({ path }: SkippedFile): FiledSeries | undefined => {
      const neighbours = this.#seriesByFolder.get(dirname(path));
      return neighbours?.size === 1 ? [...neighbours][0] : undefined;
    };
    const damage = new Map(
      groupBy(this.#ownerless, ownerOf).map((files) => [ownerOf(files[0]), describeDamage(files)]),
    );
    const absent = new Map<string, number>();
    for (const [instance, uid] of this.#promised)
      if (!this.#seen.has(instance)) absent.set(uid, (absent.get(uid) ?? 0) + 1);
    const notesOn = (series: FiledSeries): string[] => [
      ...(damage.get(series) ?? []),
      ...(absent.has(series.uid) ? [`Of its files in the DICOMDIR, ${absent.get(series.uid)} cannot be found.`] : []),
    ];
    const studies = [...this.#studies.values()].map((study) => describeStudy(study, notesOn));
    return { studies, problems: damage.get(undefined) ?? [] };
  }

  #findSeries({ patient, study, series }: Identity): FiledSeries {
    const filed = remember(this.#studies, study.key, () => ({ patient, study, series: new Map() }));
    // Anonymisers have been known to give all series one UID, or none.
    const key = study.key + JSON.stringify([series.uid, series.number, series.description]);
    return remember(filed.series, key, () => ({ ...series, key, images: [], others: [], damaged: [] }));
  }
}

const describeStudy = (
  { patient, study, series }: FiledStudy,
  notesOn: (series: FiledSeries) => string[],
): FoundStudy => ({
  id: makeId(study.key),
  format: "dicom",
  patient: { ...patient, key: makeId(patient.key) },
  date: study.date,
  description: study.description,
  entries: rejoin([...series.values()])
    .sort((a, b) => (a.number ?? 0) - (b.number ?? 0) || compareText(a.key, b.key))
    .flatMap((one) => describeSeries(one, notesOn(one))),
});

function remember<K, V>(map: Map<K, V>, key: K, make: () => NoInfer<V>): V {
  const value = map.get(key) ?? make();
  map.set(key, value);
  return value;
}
