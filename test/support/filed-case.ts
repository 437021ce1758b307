import type { FiledCase } from "../../src/core/follow-up/timeline.ts";

/** A case as the library lists it. All have one name, so that only `key` tells patients apart. */
export const filedCase = (
  id: string,
  date: string,
  { key = "patient", studyId = date, isReviewed = true } = {},
): FiledCase => ({
  id,
  study: {
    id: studyId,
    format: "dicom",
    patient: { key, name: "Doe", id: "", birthDate: "", sex: "" },
    date,
    description: "",
  },
  studyIds: [studyId],
  missingRoles: [],
  networks: [],
  createdAt: "2026-01-01T00:00:00Z",
  changedAt: "2026-01-01T00:00:00Z",
  summary: {
    isChecked: true,
    edits: 1,
    unreviewedLesions: Number(!isReviewed),
    volumesMl: { enhancing: 0, nonEnhancingCore: 0, oedema: 0, core: 0, whole: 0 },
  },
  followUp: {},
});
