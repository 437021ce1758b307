import { findSeries, type CaseSubject } from "../../../core/cases/subject.ts";
import type { Request } from "../../../core/ipc/contract.ts";
import { NO_STUDY } from "../../../core/notice.ts";
import { Refusal } from "../../../core/refusal.ts";
import { roleEntries, type ByRole } from "../../../core/roles.ts";
import type { Thumbnail } from "../../../core/study.ts";
import { chooseSources, makeThumbnail, scanInput, type Catalogue, type SeriesSource } from "../../intake/index.ts";
import type { JobContext } from "./job-context.ts";

export interface ChosenInput {
  readonly subject: CaseSubject;
  readonly sources: ByRole<SeriesSource>;
}

let catalogue: Catalogue | undefined;

function scanned(): Catalogue {
  if (!catalogue) throw new Refusal(NO_STUDY);
  return catalogue;
}

export const INPUT_JOBS = {
  async writeDemo(folder: string): Promise<void> {
    const { writeDemoStudy } = await import("../../demo/write-study.ts");
    await writeDemoStudy(folder);
  },

  async scan(paths: readonly string[], { report }: JobContext): Promise<void> {
    const keep = (found: Catalogue): void => {
      catalogue = found;
      report({ kind: "listing", listing: found.listing });
    };
    keep(await scanInput(paths, keep));
  },

  thumbnail: (seriesId: string): Promise<Thumbnail> => makeThumbnail(scanned().sources[seriesId]),

  chooseSeries({ studyId, seriesIds }: Pick<Request<"segment">, "studyId" | "seriesIds">): ChosenInput {
    const sources = chooseSources(scanned(), seriesIds);
    const { listing } = scanned();
    const series = findSeries(listing, seriesIds);
    const study = listing.studies.find(({ id }) => id === studyId);
    if (!study || !roleEntries(series).some(([, one]) => one.study.patient.key === study.patient.key)) {
      throw new Refusal("These series are not this patient's. Open the study again.");
    }
    return { subject: { study, series }, sources };
  },
};
