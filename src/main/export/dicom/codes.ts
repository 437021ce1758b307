export interface Code {
  readonly CodeValue: string;
  readonly CodingSchemeDesignator: string;
  readonly CodeMeaning: string;
}

export const code = (CodingSchemeDesignator: string, CodeValue: string, CodeMeaning: string): Code => ({
  CodeValue,
  CodingSchemeDesignator,
  CodeMeaning,
});

const OWN = "99GLIOMETER";

/** For what the standard's context groups have no code. */
export const ownCode = (value: string, meaning: string): Code => code(OWN, value, meaning);

export const OWN_SCHEME = {
  CodingSchemeIdentificationSequence: [
    { CodingSchemeDesignator: OWN, CodingSchemeName: "Gliometer", CodingSchemeResponsibleOrganization: "Gliometer" },
  ],
};

export const TISSUE_CODES = {
  enhancing: code("NCIt", "C113842", "Enhancing Lesion"),
  necrosis: code("SCT", "6574001", "Necrosis"),
  oedema: code("SCT", "79654002", "Edema"),
  cavity: ownCode("CAVITY", "Resection cavity"),
  core: ownCode("CORE", "Tumour core"),
  whole: code("SCT", "108369006", "Neoplasm"),
};

export type Tissue = keyof typeof TISSUE_CODES;

/** Planning systems show 16 characters of a name. */
export const TISSUE_NAMES: Record<Tissue, string> = {
  enhancing: "Enhancing tumour",
  necrosis: "Necrosis",
  oedema: "Oedema",
  cavity: "Resection cavity",
  core: "Tumour core",
  whole: "Whole tumour",
};

export const ALTERED_STRUCTURE = code("SCT", "49755003", "Morphologically Abnormal Structure");
export const BRAIN = code("SCT", "12738006", "Brain");
