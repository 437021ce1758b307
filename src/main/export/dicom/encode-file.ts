// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- the package has no types of its own
/// <reference path="./dcmjs.d.ts" />
import dcmjs from "dcmjs";
import { EXPLICIT_LITTLE } from "../../intake/dicom/syntaxes.ts";

/** DICOM attributes by keyword. `undefined` leaves one out. */
export type Attributes = Readonly<Record<string, unknown>>;

const { Colors, DicomDict, DicomMetaDictionary } = dcmjs.data;

export const toCieLab = (rgb: readonly number[]): number[] => Colors.rgb82DICOMLAB(rgb);

export function encodeFile(attributes: Attributes, syntax = EXPLICIT_LITTLE): Uint8Array {
  const file = new DicomDict(
    DicomMetaDictionary.denaturalizeDataset({
      FileMetaInformationVersion: Uint8Array.of(0, 1).buffer,
      MediaStorageSOPClassUID: attributes.SOPClassUID,
      MediaStorageSOPInstanceUID: attributes.SOPInstanceUID,
      TransferSyntaxUID: syntax,
      ImplementationClassUID: "2.25.203496178215470356188204937761049213587",
      ImplementationVersionName: "GLIOMETER",
    }),
  );
  const _vrMap = { PixelData: Number(attributes.BitsAllocated) > 8 ? "OW" : "OB" };
  file.dict = DicomMetaDictionary.denaturalizeDataset({ ...attributes, _vrMap });
  return new Uint8Array(file.write());
}
