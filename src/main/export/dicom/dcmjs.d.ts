/** The part of dcmjs that is used, as it comes without types. */
declare module "dcmjs" {
  const dcmjs: {
    readonly data: {
      readonly DicomDict: new (meta: object) => { dict: object; write(): ArrayBuffer };
      readonly DicomMetaDictionary: { denaturalizeDataset(attributes: object): object };
      readonly Colors: { rgb82DICOMLAB(rgb: readonly number[]): number[] };
    };
  };
  export default dcmjs;
}
