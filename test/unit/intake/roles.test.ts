import { describe, expect, test } from "vitest";
import type { Series } from "../../../src/core/study.ts";
import type { Evidence } from "../../../src/main/intake/roles/evidence.ts";
import { whyNotAnatomical } from "../../../src/main/intake/roles/fitness.ts";
import { proposeRoles } from "../../../src/main/intake/roles/propose.ts";

type Scan = string | (Partial<Evidence> & { slices?: number; thicknessMm?: number });

/** Each scan's role, with "?" where it is in doubt. Scans are acquired in the order given. */
function rolesOf(...scans: Scan[]) {
  const candidates = scans.map((scan, i) => {
    const { slices = 30, thicknessMm = 5, ...given } = typeof scan === "string" ? { description: scan } : scan;
    const evidence = { description: "", seconds: 300 * i, ...given };
    const shape = { size: [256, 256, slices], spacingMm: [1, 1, thicknessMm], plane: "axial" } as const;
    const series: Series = {
      id: `${i}`,
      description: evidence.description,
      modality: "MR",
      imageCount: slices,
      shape,
      problems: [],
      unusable: whyNotAnatomical(evidence),
    };
    return { series, evidence };
  });
  const { seriesIds, doubts } = proposeRoles(candidates);
  const roleOf = (id: string) => Object.entries(seriesIds).find(([, chosen]) => chosen === id)?.[0] ?? "-";
  return candidates
    .map(({ series }) => roleOf(series.id))
    .map((role) => role + (doubts.some((doubt) => doubt.role === role) ? "?" : ""))
    .join(" ");
}

describe.each(
  Object.entries({
    t1: [
      "t1_se_tra nativ",
      "T1 SE sans gado",
      "AX T1 FLAIR PRE",
      "T1 senza mdc",
      "T1 ohne KM",
      "Ax T1 C-",
      "T1 sin contraste",
      "T1 w/o contrast",
      "T1 non-contrast",
      "Т1 без контраста",
      "T1WI 平扫",
      "T1 unenhanced",
      "T1 prä KM",
      "T1WI Gd(-)",
      "AX T1 -C",
      "3D T1 SS GADO",
      "T1 o. KM",
      "T1 ohne i.v. KM",
      "T1 senza mezzo di contrasto",
      "T1 sans produit de contraste",
      "T1 antes del contraste",
      "T1 before contrast",
      "T1 före kontrast",
      "T1 kontrastsız",
      "T1 非造影",
    ],
    t1c: [
      "t1_mprage_sag_p2_iso_KM",
      "+C Ax BRAVO",
      "sT1W_3D_TFE Gd",
      "Ax T1+C",
      "T1 3D avec injection",
      "T1 con mdc",
      "T1 FS POST",
      "CE T1WI",
      "Т1 с контрастом",
      "T1WI 增强",
      "T1 造影",
      "T1 pós contraste",
      "pre-op T1 C+",
      "T1 w/ contrast",
      "T1WI Gd(+)",
      "T1-Gd",
      "T1 - GADO",
      "T1 w/o FS +C",
      "pre-biopsy T1 Gd",
      "T1 basal ganglia +C",
      "BRAIN W/WO CONTRAST T1 POST",
    ],
    t2: ["t2_tse_tra_512", "Ax T2 PROPELLER", "T2W_TSE", "3D_AX_T2_SPACE", "Ax T2 +C", "T2WI"],
    flair: [
      "t2_tirm_tra_dark-fluid",
      "t2_spc_da-fl_sag",
      "Sag CUBE FLAIR",
      "3D_Brain_VIEW_FLAIR_SHC",
      "T2 FLAIR post1",
    ],
    "t1c?": [
      "AX T1",
      "T1 post-op",
      "T1 post biopsy",
      "T1 post RT",
      "pre nav T1 +C",
      "3D SPGR",
      "BRAIN W/WO T1",
      "T1 PRE/POST GAD",
      "T1 FOV 24 cm",
      "t1_fl3d_fa15",
      "sub-01_T1w",
    ],
    "-": [
      "Ax T2* GRE",
      "t2_fl2d_tra_hemo",
      "T2W_FFE",
      "SWI",
      "PD TSE",
      "T2 STIR",
      "TOF 3D",
      "t2_ciss3d",
      "T1 post SUB",
      "T1 map",
      "DWI b1000",
    ],
  }),
)("a lone series is %s", (role, descriptions) => {
  test.each(descriptions)("%s", (description) => expect(rolesOf(description)).toBe(role));
});

const agent = { contrastAgent: "Dotarem" };
const thin = { slices: 150, thicknessMm: 1 };
const fastEcho = { ...thin, scanningSequence: "GR", repetitionMs: 5, echoMs: 2 };

test.each<[string, string, Scan[]]>([
  [
    "timing alone",
    "t2 flair t1 t1c",
    [
      { repetitionMs: 4000, echoMs: 100 },
      { repetitionMs: 9000, echoMs: 120, inversionMs: 2500 },
      { repetitionMs: 500, echoMs: 12 },
      { repetitionMs: 2300, echoMs: 3, inversionMs: 900, ...agent },
    ],
  ],
  [
    "the late echo of a dual echo",
    "- t2",
    [
      { description: "pd+t2_tse", repetitionMs: 3000, echoMs: 12 },
      { description: "pd+t2_tse", repetitionMs: 3000, echoMs: 96 },
    ],
  ],
  [
    "an inversion that the name omits",
    "flair",
    [{ description: "t2_tirm", repetitionMs: 9000, echoMs: 90, inversionMs: 2500 }],
  ],
  ["a name that the timing contradicts", "t2?", [{ description: "T1 post", repetitionMs: 4000, echoMs: 100 }]],
  ["an unmarked T1 before a marked one", "t1 t1c", ["AX T1", "AX T1 POST"]],
  ["an unmarked T1 after a marked one", "t1c -", ["AX T1 POST", "COR T1"]],
  [
    "a finer unmarked T1 just before a marked one",
    "t1 - t1c",
    ["SAG T1", { description: "3D SPGR", slices: 150, thicknessMm: 1 }, "AX T1 POST"],
  ],
  ["an unmarked T1 after one with an agent", "t1c t1?", [{ description: "T1", ...agent }, "T1"]],
  [
    "a study in which all is derived",
    "t1 t1c",
    ["T1", "T1 post"].map((description) => ({ description, imageType: "DERIVED" })),
  ],
  ["two alike T1s", "t1? t1c?", ["MPRAGE", "MPRAGE"]],
  ["two alike T1s, one with an agent", "t1 t1c", ["MPRAGE", { description: "MPRAGE", ...agent }]],
  [
    "an agent stamped on the whole study",
    "t1? t2 t1c?",
    ["T1", "T2", "T1"].map((description) => ({ description, ...agent })),
  ],
  [
    "a stamped agent against the text",
    "t1 t1c",
    ["T1 pre", "T1 post"].map((description) => ({ description, ...agent })),
  ],
  ["an agent of none", "t1", [{ description: "T1", contrastAgent: "NONE" }]],
  ["an unmarked T1 after a native one", "t1 t1c?", ["T1 pre", "T1"]],
  [
    "a thin T1 that is repeated with contrast",
    "- t1 t1c",
    ["t1_se_sag", { description: "t1_mprage", ...thin }, "t1_mprage_KM"],
  ],
  ["a native T1 that is run again with an agent", "t1 -", ["T1 pre", { description: "T1 pre", ...agent }]],
  ["a native name with an agent that others lack", "t2 t1?", ["T2", { description: "T1 pre", ...agent }]],
  ["an unnamed angiogram", "t1 t1c -", ["T1", "T1 +C", { ...fastEcho, ...agent, repetitionMs: 22 }]],
  ["a survey of an unknown name", "- t1 t1c", [{ description: "AutoPlan", ...fastEcho }, "SE T1", "TFE Gd"]],
  ["a fast gradient echo of an unknown name", "t1 t1c?", ["T1", { description: "Stealth", ...fastEcho, ...agent }]],
  ["GE's subtraction", "t1 -", ["T1 pre", { description: "(6/6/1)-(5/5/1)", repetitionMs: 500, echoMs: 9, ...agent }]],
  ["thin over thick", "t2 -", [{ description: "T2", slices: 150, thicknessMm: 1 }, "T2"]],
  ["the whole brain over a thin slab", "t2 -", ["T2", { description: "T2", slices: 40, thicknessMm: 1 }]],
  [
    "an original over its reformat",
    "t1c -",
    ["T1 post", { description: "T1 post", imageType: "DERIVED\\SECONDARY\\MPR", thicknessMm: 4 }],
  ],
  ["the brain over the spine", "t2 -", ["T2", { description: "T2 cervical", thicknessMm: 4 }]],
])("%s gives %s", (_, expected, scans) => expect(rolesOf(...scans)).toBe(expected));
