import { dirname } from "node:path";
import { compareText, makeId, type FoundStudy } from "../catalogue.ts";
import { shortName, type InputFile } from "../files/input-file.ts";
import { groupBy } from "../group-by.ts";
import { describeSeries, type FiledSeries } from "./describe.ts";
import type { Identity } from "./identity.ts";
import { readDicomFile } from "./read-file.ts";

export interface DicomCollection {
  /** Returns false for a file that is not DICOM. */
  add(file: InputFile): boolean;
  list(): { studies: FoundStudy[]; problems: string[] };
}

interface FiledStudy extends Pick<Identity, "patient" | "study"> {
  readonly series: Map<string, FiledSeries>;
}

export function collectDicom(): DicomCollection {
  const studies = new Map<string, FiledStudy>();
  const ownerless: { path: string; reason: string }[] = [];
  const seriesByFolder = new Map<string, Set<FiledSeries>>();
  const onDirectory = new Map<string, string>();
  const seen = new Set<string>();

  const findSeries = ({ patient, study, series }: Identity, path: string): FiledSeries => {
    const filed = remember(studies, study.key, () => ({ patient, study, series: new Map<string, FiledSeries>() }));
    // Anonymisers have been known to give all series one UID, or none.
    const key = JSON.stringify([series.uid, series.number, series.description]);
    const found = remember(filed.series, key, () => ({
      ...series,
      key: study.key + key,
      images: [],
      others: [],
      damaged: [],
    }));
    remember(seriesByFolder, dirname(path), () => new Set<FiledSeries>()).add(found);
    return found;
  };

  return {
    add(file) {
      const read = readDicomFile(file);
      if (read.kind === "stray") return false;
      if (read.kind === "directory") read.listed.forEach((series, instance) => onDirectory.set(instance, series));
      else if (read.identity) {
        const { instanceUid } = read.identity;
        const series = findSeries(read.identity, file.path);
        seen.add(instanceUid);
        if (read.kind === "images") for (const image of read.images) series.images.push(image);
        else if (read.kind === "other") series.others.push(read.reason);
        else series.damaged.push({ path: file.path, reason: read.reason, instanceUid });
      } else if (read.kind === "damaged") ownerless.push({ path: file.path, reason: read.reason });
      return true;
    },

    list() {
      const notes = new Map<FiledSeries | undefined, string[]>();
      for (const { path, reason } of ownerless) {
        const neighbours = [...(seriesByFolder.get(dirname(path)) ?? [])];
        const owner = neighbours.length === 1 ? neighbours[0] : undefined;
        remember(notes, owner, () => []).push(`${shortName(path)} cannot be read. ${reason}`);
      }
      const absent = groupBy(
        [...onDirectory].filter(([instance]) => !seen.has(instance)),
        ([, series]) => series,
      );
      const absentCounts = new Map(absent.map((group) => [group[0][1], group.length]));
      const notesOn = (series: FiledSeries): string[] => {
        const missing = absentCounts.get(series.uid);
        return [
          ...(notes.get(series) ?? []),
          ...(missing ? [`The DICOMDIR lists ${missing} more of its files than were found.`] : []),
        ];
      };
      const found = [...studies.values()].map(({ patient, study, series }): FoundStudy => ({
        id: makeId(study.key),
        format: "dicom",
        patient: { ...patient, key: makeId(patient.key) },
        date: study.date,
        description: study.description,
        entries: joinScattered([...series.values()])
          .sort((a, b) => (a.number ?? 0) - (b.number ?? 0) || compareText(a.key, b.key))
          .flatMap((one) => describeSeries(one, notesOn(one))),
      }));
      return { studies: found, problems: notes.get(undefined) ?? [] };
    },
  };
}

/** Some anonymisers give every file a series UID of its own. The series' number and description still hold it together. */
const joinScattered = (series: readonly FiledSeries[]): FiledSeries[] =>
  groupBy(series, ({ number, description }) => `${number}/${description}`).flatMap((alike) =>
    alike.length > 3 && alike.every(({ images }) => images.length === 1)
      ? [
          {
            ...alike[0],
            images: alike.flatMap(({ images }) => images),
            damaged: alike.flatMap(({ damaged }) => damaged),
          },
        ]
      : alike,
  );

function remember<K, V>(map: Map<K, V>, key: K, make: () => NoInfer<V>): V {
  const value = map.get(key) ?? make();
  map.set(key, value);
  return value;
}
