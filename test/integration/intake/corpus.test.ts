import { cpSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadVolume } from "../../../src/main/intake/load-series.ts";
import { makeThumbnail, scanInput } from "../../../src/main/intake/index.ts";
import { expectSameVolume, scanOnly, scanSeries } from "../../support/intake.ts";
import { scratchFolders } from "../../support/scratch.ts";
import { describeWithData, sharedData } from "../../support/shared-data.ts";

const scratch = scratchFolders();
const corpus = (path: string) => sharedData("dicom", path);

async function volumesIn(path: string) {
  const sources = (await scanSeries(corpus(path))).flatMap(({ source }) => [source, ...(source.laterVolumes ?? [])]);
  return Promise.all(sources.map(loadVolume));
}

const MAKERS = [
  "canon-oblique-axial",
  "ge-t1-mprage",

  "siemens-classic-sagittal",
  "siemens-xa30-enhanced-sagittal",
  "siemens-xa30-enhanced-t1",
  "transfer-syntaxes",
];
const SHORT = [
  ...["ge", "philips", "philips_enhanced", "siemens", "siemens_multiframe"].map((maker) => `${maker}/anatomical`),
  ...["j2k", "jpeg", "jpegls", "rle"].map((codec) => `generic/compressed_${codec}`),
];

const NAMES = {
  Arab: "قباني, لنزار",
  Fren: "Buc, Jérôme",
  FrenMulti: "Buc, Jérôme",
  Germ: "Äneas, Rüdiger",
  Greek: "Διονυσιος",
  Hbrw: "שרון, דבורה",
  H31: "Yamada, Tarou = 山田, 太郎 = やまだ, たろう",
  H32: "ﾔﾏﾀﾞ, ﾀﾛｳ = 山田, 太郎 = やまだ, たろう",
  I2: "Hong, Gildong = 洪, 吉洞 = 홍, 길동",
  JapMulti: "やまだ, たろう",
  JapMultiExplicitIR6: "やまだ, たろう",
  KoreanMulti: "김희중",
  Russ: "Люкceмбypг",
  X1: "Wang, XiaoDong = 王, 小東",
  X2: "Wang, XiaoDong = 王, 小东",
};

describeWithData("the makers' files", () => {
  test.each([
    ...MAKERS.map((name) => [`${name}/dcm`, `${name}/ref`]),
    ...SHORT.map((name) => [`dicom2nifti/${name}/001`, `dicom2nifti/${name}/001_ground_truth.nii.gz`]),
    ["dicom2nifti/ge/anatomical/001_implicit", "dicom2nifti/ge/anatomical/001_implicit_ground_truth.nii.gz"],
  ])("%s equals its reference in values and patient coordinates", async (dicom, reference) => {
    const [ours, theirs] = await Promise.all([dicom, reference].map(volumesIn));
    expect(ours.length).toBeGreaterThan(0);
    expect(ours).toHaveLength(theirs.length);
    ours.forEach((volume, i) => expectSameVolume(volume, theirs[i], { toleranceMm: 0.02, relative: 1e-5 }));
  });

  test.each([
    ["pydicom/encodings", "MR_small", 8],
    ["pydicom-data", "emri_small", 5],
  ])("%s/%s is the same in each encoding", async (folder, stem, count) => {
    const names = readdirSync(corpus(folder)).filter((name) => name.startsWith(stem));
    const pictures = await Promise.all(
      names.map(async (name) => makeThumbnail((await scanOnly(corpus(join(folder, name)))).source)),
    );
    expect(new Set(pictures[0].grey).size).toBeGreaterThan(100);
    expect(pictures).toEqual(Array(count).fill(pictures[0]));
  });

  test.each(Object.entries(NAMES))("chr%s shows the name %s", async (file, name) => {
    const { listing } = await scanInput([corpus(`pydicom/charsets/chr${file}.dcm`)]);
    expect(listing.studies[0].patient.name).toBe(name);
  });

  test("Philips' classic rescale gives the reference, but for the private factor that dcm2niix applies", async () => {
    const [ours, theirs] = await Promise.all(
      ["dcm", "ref"].map((name) => volumesIn(`philips-classic-rescale/${name}`)),
    );
    const [rescaleSlope, privateSlope] = [1.29035409035409, 0.00428404007];
    expect(ours).toHaveLength(3);
    theirs.forEach(({ grid, data }, i) =>
      expectSameVolume(ours[i], { grid, data: data.map((value) => value * rescaleSlope * privateSlope) }),
    );
  });

  test("a missing slice is named", async () => {
    expect((await scanOnly(corpus("dicom2nifti/failing/sliceincrement"))).problems[0]).toMatch(
      /1 slice is missing.*0003.dcm.*0005.dcm/,
    );
  });

  test("a CD opens by its DICOMDIR, which shows what has been lost", async () => {
    const disc = scratch();
    for (const name of ["DICOMDIR", "77654033", "98892001", "98892003"])
      cpSync(corpus(`pydicom/dicomdir/${name}`), join(disc, name), { recursive: true });
    rmSync(join(disc, "98892001/CT5N/2062"));
    const { studies, problems } = (await scanInput([join(disc, "DICOMDIR")])).listing;
    expect([studies.length, new Set(studies.map(({ patient }) => patient.key)).size, problems]).toEqual([6, 2, []]);
    expect(JSON.stringify(studies).match(/in the DICOMDIR, \d+/g)).toEqual(["in the DICOMDIR, 1"]);
  });

  test("a real study with a SEG has its two roles, beyond doubt", async () => {
    const [{ series, proposal }] = (await scanInput([sharedData("remind")])).listing.studies;
    expect(proposal).toEqual({ seriesIds: { t1c: series[0].id, t2: series[1].id }, doubts: [] });
    expect(series[2].unusable).toContain("segmentation");
  });

  test("other programs' reports, contours and CT are all listed as not usable", async () => {
    const series = await scanSeries(sharedData("derived"));
    expect(series.length).toBeGreaterThan(10);
    expect(series.filter(({ unusable }) => !/not (a scan|MRI)/.test(unusable ?? ""))).toEqual([]);
  });
});
