import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { NewCase } from "../../src/main/store/create-case.ts";

export const DICOM_FILES = ["report.dcm", "rtstruct.dcm", "seg.dcm", "sr.dcm"];
export const STL_FILES = ["enhancing-tumour.stl", "tumour-core.stl", "whole-tumour.stl"];
export const PLAIN_FILES = ["measurements.json", "segmentation.nii.gz"];

export const filesIn = (folder: string) => readdirSync(folder).sort();
export const figuresIn = (folder: string) => JSON.parse(readFileSync(join(folder, "measurements.json"), "utf8"));
export const contentsOf = (folder: string) =>
  filesIn(folder).map((name) => [name, readFileSync(join(folder, name), "base64")]);

/** The case as if its contrast T1 had come as DICOM. */
export function fromDicom(made: NewCase): NewCase {
  const { id } = made.subject.study.patient;
  const uids = { StudyInstanceUID: "2.25.1", SeriesInstanceUID: "2.25.2", FrameOfReferenceUID: "2.25.3" };
  const slices = Array.from({ length: made.images.t1c!.grid.size[2] }, (_, n) => ({
    sopClassUid: "1.2.840.10008.5.1.4.1.1.4",
    sopInstanceUid: `2.25.${100 + n}`,
  }));
  return {
    ...made,
    origins: { t1c: { attributes: { PatientName: "Phantom^Saved", PatientID: id, ...uids }, slices } },
  };
}
