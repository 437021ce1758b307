import { Refusal } from "../../core/refusal.ts";
import { mapRoles, MIN_SEQUENCES, ROLE_NAMES, roleEntries, type ByRole } from "../../core/roles.ts";
import type { Catalogue, SeriesSource } from "./catalogue.ts";

/** The sources of the series chosen for each role. They may come from several studies, but only of one patient. */
export function chooseSources({ listing, sources }: Catalogue, seriesIds: ByRole<string>): ByRole<SeriesSource> {
  const chosen = roleEntries(seriesIds).map(([role, id]) => {
    const study = listing.studies.find(({ series }) => series.some((one) => one.id === id));
    const series = study?.series.find((one) => one.id === id);
    if (!study || !series) throw new Refusal(`The series chosen as ${ROLE_NAMES[role]} is not in the input.`);
    const source = sources[id];
    if (series.unusable) throw new Refusal(`${source.title} cannot be the ${ROLE_NAMES[role]}. ${series.unusable}`);
    return { role, id, source, patient: study.patient };
  });
  for (const one of chosen) {
    const first = chosen.find((other) => other.id === one.id) ?? one;
    if (first !== one) {
      const roles = `${ROLE_NAMES[first.role]} and ${ROLE_NAMES[one.role]}`;
      throw new Refusal(`${one.source.title} is chosen as both ${roles}. Give each series one role.`);
    }
  }
  // NIfTI names no patient outside BIDS, so files that the user picked one by one belong together on their word.
  const vouchedFor = chosen.every(
    ({ source, patient }) => source.format === "nifti" && source.file.named && !patient.id,
  );
  const stranger = chosen.find(({ patient }) => patient.key !== chosen[0].patient.key);
  if (stranger && !vouchedFor) {
    throw new Refusal(
      `The ${ROLE_NAMES[chosen[0].role]} and the ${ROLE_NAMES[stranger.role]} belong to different patients, or cannot ` +
        "be shown to belong to the same one. Choose the series of one patient.",
    );
  }
  if (chosen.length < MIN_SEQUENCES) {
    const found = chosen.length === 0 ? "none" : `only the ${ROLE_NAMES[chosen[0].role]}`;
    throw new Refusal(
      `Segmenting needs at least two of T1, contrast T1, T2 and FLAIR, and there is ${found}. ` +
        "Add the missing series, or say which series is which.",
    );
  }
  return mapRoles(seriesIds, (id) => sources[id]);
}
