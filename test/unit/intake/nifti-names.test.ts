import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { mapRoles } from "../../../src/core/roles.ts";
import { chooseSources, loadSeries, scanInput } from "../../../src/main/intake/index.ts";
import { loadOnly } from "../../support/intake.ts";
import { saveNifti, VALUES } from "../../support/nifti-bytes.ts";
import { scratchFolders } from "../../support/scratch.ts";

const scratch = scratchFolders();

/** For each case, the files in the roles T1, contrast T1, T2 and FLAIR. */
async function rolesOf(names: string, json: Record<string, object> = {}) {
  const folder = scratch();
  const paths = names.split(" ").map((name) => saveNifti(join(folder, `${name}.nii.gz`)));
  for (const [name, value] of Object.entries(json))
    writeFileSync(join(folder, `${name}.json`), `\uFEFF${JSON.stringify(value)}`);
  const { listing, sources } = await scanInput([folder]);
  return listing.studies.map(({ proposal: { seriesIds, doubts } }) => {
    const nameOf = (id: string) =>
      names.split(" ")[paths.findIndex((path) => JSON.stringify(sources[id]).includes(path))];
    const { t1 = "-", t1c = "-", t2 = "-", flair = "-" } = mapRoles(seriesIds, nameOf);
    return [t1, t1c, t2, flair].join(" ") + (doubts.length > 0 ? " ?" : "");
  });
}

test.each([
  ["t1 t1ce t2 flair", "seg"],
  [
    "BraTS-GLI-00001-000-t1n BraTS-GLI-00001-000-t1c BraTS-GLI-00001-000-t2w BraTS-GLI-00001-000-t2f",
    "BraTS-GLI-00001-000-seg",
  ],
  ["Brats18_CBICA_ASL_1_t1 Brats18_CBICA_ASL_1_t1ce Brats18_CBICA_ASL_1_t2 Brats18_CBICA_ASL_1_flair", ""],
  ["U-1_T1 U-1_T1GD U-1_T2 U-1_FLAIR", "U-1_automated_approx_segm U-1_FLAIR_tumor U-1_DTI_FA"],
  [
    "sub-01/anat/sub-01_T1w sub-01/anat/sub-01_ce-gad_T1w sub-01/anat/sub-01_T2w sub-01/anat/sub-01_FLAIR",
    "sub-01/anat/sub-01_dseg sub-01/dwi/sub-01_dwi",
  ],
  ["T1 CT1 T2 FLAIR", "t1_mask seg_flair"],
  ["pre_t1 post_t1 ax_t2 cor_flair", ""],
  ["case7T1 case7T1c case7T2 case7FLAIR", ""],
  ["tumour_1_t1 tumour_1_t1_gd tumour_1_t2 tumour_1_t2_flair", ""],
  ["T1/image T1CE/image T2/image FLAIR/image", ""],
  ["2_SAG_T1_SE 5_AX_T1_MPRAGE_POST_GD 3_AX_T2_TSE 4_COR_T2_FLAIR", "1_localizer"],
  ["t1 - - flair", ""],
  ["t1 t1ce t2_to_t1ce flair_to_t1ce", ""],
  ["T1 T1Gd_reg_T1 T2toT1 FLAIR2T1", ""],
  ["T1 T1c T2 FLAIR", "T1_bias T1c_bias FLAIR_bias T1_brain_pve_0 FLAIR_wmh_prob"],
  ["t1 - - flair", "t1ce_minus_t1 t1ce_edema t2_4_ph"],
  ["- - - T2_brain_FLAIR", "T1_synthseg"],
  ["t1_stealth t1_stealth_km t2_hr 3D_Brain_VIEW_FLAIR", ""],
  ["ST1_t1 ST1_t1ce - ST1_flair", ""],
  ["GBM_T1_02_t1 GBM_T1_02_t1ce - GBM_T1_02_flair", ""],
  ["T1/p_t1 T1CE/p_t1 - FLAIR/p_flair", ""],
  ["t1_pre t1_post t2 flair_post", ""],
  ["t1_se_tra_3 t1_mprage_km_9 t2_tse_tra_512_4 Sag_CUBE_FLAIR_5", ""],
  ["sub-1_T1w sub-1_rec-gad_T1w - sub-1_FLAIR", "sub-1_label-tumor_T2w sub-1_part-phase_T1w"],
  ["- t1ce t2 -", "flair_seg"],
])("recognises %s", async (roles, others) => {
  expect(
    await rolesOf(
      `${roles} ${others}`
        .split(" ")
        .filter((name) => name.length > 1)
        .join(" "),
    ),
  ).toEqual([roles]);
});

test.each([
  ["a/t1 a/t1c - -", "b/t1 - b/t2 -"],
  ["p1_t1 p1_t1c - -", "p2_t1 - - p2_flair"],
  ["p1_t1 - - -", "- - p2_t2 -"],
  ["001_t1 - 001_t2 -", "002_t1 - 002_t2 -"],
  ["t1_07 - - flair_07", "t1_08 - - flair_08"],
  ["t1_07 - - flair_07", "- t1c_08 - -"],
  ["T1_jones - - FLAIR_jones", "- T1c_smith - -"],
  ["t1 - - flair", "- t1c_later - flair_later"],
  ["- t1_post - flair_post ?", "t1_pre - - flair_pre"],
  ["- t1c_2020-01-01 - flair_2020-01-01", "- t1c_2021-01-01 - flair_2021-01-01"],
  ["sub-1_ses-post_T1w - - -", "sub-1_ses-pre_T1w - - -"],
  ["- p_post_t1 - p_post_flair ?", "p_pre_t1 - - p_pre_flair"],
  ["p_T1_t1 - - p_T1_flair", "p_T2_t1 - - p_T2_flair"],
  ["T1/a1 - T2/a1 -", "T1/a2 - T2/a2 -"],
  ["- - in_t2_20200101120000_3 in_flair_20200101120000_4", "- - in_t2_20210101120000_3 -"],
  ["sub-1_ses-1_T1w - sub-1_ses-1_T2w -", "sub-1_ses-2_T1w - - -"],
])("keeps %s apart from %s", async (...cases) => {
  const names = cases
    .join(" ")
    .split(" ")
    .filter((name) => name.length > 1);
  expect((await rolesOf(names.join(" "))).sort()).toEqual(cases.toSorted());
});

test("a case keeps the name that its label file has", async () => {
  const path = saveNifti(join(scratch(), "p7_brain_flair.nii"));
  expect((await scanInput([path])).listing.studies[0].description).toBe("p7_brain");
});

test("doubts two files that nothing but a number tells apart", async () => {
  expect(await rolesOf("1_flair 2_flair 3_t1c")).toEqual(["- 3_t1c - 1_flair ?"]);
});

test("gathers a converter's files by their sidecars, and keeps two patients apart", async () => {
  const series = (SeriesNumber: number, SeriesDescription: string) => ({ SeriesNumber, SeriesDescription });
  const sidecars = {
    "4_Head_T2": series(4, "Head T2"),
    "5_DWI": series(5, "DWI"),
    "7_3D_Brain_VIEW_FLAIR": series(7, "3D Brain VIEW FLAIR"),
    "9_+C_Ax_Stealth_BRAVO": series(9, "+C Ax Stealth BRAVO"),
  };
  expect(await rolesOf(`${Object.keys(sidecars).join(" ")} 5_DWI_ADC`, sidecars)).toEqual([
    "- 9_+C_Ax_Stealth_BRAVO 4_Head_T2 7_3D_Brain_VIEW_FLAIR",
  ]);
  expect(await rolesOf("t2 flair", { t2: { PatientID: "1" }, flair: { PatientID: "2" } })).toHaveLength(2);
});

test("doubts two alike T1s, unless a sidecar tells them apart", async () => {
  const names = "sub-1_run-1_T1w sub-1_run-2_T1w";
  expect((await rolesOf(names))[0]).toMatch(/\?$/);
  expect(await rolesOf(names, { "sub-1_run-1_T1w": { ContrastBolusIngredient: "GADOLINIUM" } })).toEqual([
    "sub-1_run-2_T1w sub-1_run-1_T1w - -",
  ]);
});

test("takes roles from sidecars and from nnU-Net's dataset.json", async () => {
  expect(
    await rolesOf("s3 s4", {
      s3: { RepetitionTime: 9, EchoTime: 0.1, InversionTime: 2.5 },
      s4: { SeriesDescription: "T1 +C" },
    }),
  ).toEqual(["- s4 - s3"]);
  expect(
    await rolesOf("imagesTr/c_0000 imagesTr/c_0001 labelsTr/c", { dataset: { channel_names: { 0: "T2", 1: "T1" } } }),
  ).toEqual(["imagesTr/c_0001 - imagesTr/c_0000 -"]);
});

test("keeps apart two cases whose roles only sidecars tell", async () => {
  const sidecars = {
    anna_3: { SeriesNumber: 3, SeriesDescription: "T2" },
    ben_4: { SeriesNumber: 4, SeriesDescription: "FLAIR" },
  };
  expect(await rolesOf("anna_3 ben_4", sidecars)).toEqual(["- - anna_3 -", "- - - ben_4"]);
});

test("assumes nothing in the place of a damaged sidecar or dataset.json", async () => {
  const folder = scratch();
  saveNifti(join(folder, "case.nii"), { dim: [4, 6, 5, 4, 4], values: [...VALUES, ...VALUES, ...VALUES, ...VALUES] });
  saveNifti(join(folder, "sub-1_T1w.nii"));
  for (const name of ["dataset.json", "sub-1_T1w.json"]) writeFileSync(join(folder, name), '{"modality": ');
  const [channels, bids] = (await scanInput([folder])).listing.studies;
  expect([channels.proposal.seriesIds, bids.proposal.doubts.length]).toEqual([{}, 1]);
  for (const { series } of [channels, bids]) expect(series[0].problems.join()).toContain("cannot be read as JSON");
});

test("each four-channel Decathlon file is a case", async () => {
  const folder = scratch();
  const values = [0, 1, 2, 3].flatMap((channel) => VALUES.map((value) => value + 1000 * channel));
  for (const name of ["BRATS_001", "BRATS_002"])
    saveNifti(join(folder, `${name}.nii.gz`), { dim: [4, 6, 5, 4, 4], values });
  const catalogue = await scanInput([folder]);
  expect(catalogue.listing.studies.map(({ description }) => description)).toEqual(["BRATS_001", "BRATS_002"]);
  const { flair, t1, t1c, t2 } = chooseSources(catalogue, catalogue.listing.studies[0].proposal.seriesIds);
  const volumes = await Promise.all([flair!, t1!, t1c!, t2!].map(loadSeries));
  expect(volumes.map(({ data }) => data[7])).toEqual([7, 1007, 2007, 3007]);
});

test("labels are refused by name, by intent and by content", async () => {
  const folder = scratch();
  saveNifti(join(folder, "seg.nii"));
  saveNifti(join(folder, "t1.nii"), { intent: [1002] });
  saveNifti(join(folder, "t2.nii"), { values: VALUES.map((value) => value % 3) });
  const catalogue = await scanInput([folder]);
  const [t2, seg, t1] = catalogue.listing.studies[0].series.map(({ id }) => id);
  for (const id of [seg, t1]) expect(() => chooseSources(catalogue, { t1: id, t2 })).toThrow("label file");
  await expect(loadSeries(catalogue.sources[t2])).rejects.toThrow("holds labels");
});

test("a mask of 0 and 255 is refused by its content", async () => {
  const path = saveNifti(join(scratch(), "flair_x.nii"), { values: VALUES.map((value) => 255 * (value % 2)) });
  await expect(loadOnly(path)).rejects.toThrow("holds labels");
});

test("files of different cases are combined only when the user names each", async () => {
  const folder = scratch();
  const paths = ["a/x.nii", "b/y.nii"].map((name) => saveNifti(join(folder, name)));
  const choose = async (input: string[]) => {
    const catalogue = await scanInput(input);
    const [t1, t2] = Object.keys(catalogue.sources);
    return Object.keys(chooseSources(catalogue, { t1, t2 }));
  };
  await expect(choose([folder])).rejects.toThrow("different patients");
  expect(await choose(paths)).toEqual(["t1", "t2"]);
});
