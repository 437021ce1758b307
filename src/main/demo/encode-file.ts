import { createRequire } from "node:module";

/** DICOM attributes by keyword. `undefined` leaves one out. */
export type Attributes = Readonly<Record<string, unknown>>;

/** The part of dcmjs that is used, as it comes without types. */
interface Dcmjs {
  readonly data: {
    readonly DicomDict: new (meta: object) => { dict: object; write(): ArrayBuffer };
    readonly DicomMetaDictionary: { denaturalizeDataset(attributes: Attributes): object };
  };
}

// Its ES module does not load on Node 20.18.
const dcmjs = createRequire(import.meta.url)("dcmjs") as Dcmjs;

const EXPLICIT_LITTLE_ENDIAN = "1.2.840.10008.1.2.1";

export function encodeFile(attributes: Attributes): Uint8Array {
  const { DicomDict, DicomMetaDictionary } = dcmjs.data;
  const file = new DicomDict(
    DicomMetaDictionary.denaturalizeDataset({
      FileMetaInformationVersion: Uint8Array.of(0, 1).buffer,
      MediaStorageSOPClassUID: attributes.SOPClassUID,
      MediaStorageSOPInstanceUID: attributes.SOPInstanceUID,
      TransferSyntaxUID: EXPLICIT_LITTLE_ENDIAN,
      ImplementationClassUID: "2.25.203496178215470356188204937761049213587",
    }),
  );
  const present = Object.entries(attributes).filter(([, value]) => value !== undefined);
  file.dict = DicomMetaDictionary.denaturalizeDataset({ ...Object.fromEntries(present), _vrMap: { PixelData: "OW" } });
  return new Uint8Array(file.write());
}
