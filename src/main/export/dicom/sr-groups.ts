import {
  formatCrossing,
  formatMeasurable,
  formatMethod,
  formatPlace,
  formatShift,
} from "../../../core/measure/format.ts";
import type { CaseMeasures, Diameters, MeasuredLesion } from "../../../core/measure/measures.ts";
import { capitalised } from "../../../core/text.ts";
import { NOT_ASSESSABLE, type VolumesMl } from "../../../core/volumes.ts";
import { BRAIN, code, ownCode, TISSUE_CODES, TISSUE_NAMES, type Code, type Tissue } from "./codes.ts";
import type { WrittenSeg } from "./seg.ts";
import type { Source } from "./source.ts";
import * as sr from "./sr-items.ts";
import { newUid } from "./uid.ts";

type Volume = VolumesMl["whole"];
type Side = CaseMeasures["side"];

interface Group {
  readonly name: string;
  readonly finding: Code;
  readonly side?: Side;
  readonly trackingUid?: string;
  /** The items that say which segment it is of. */
  readonly region?: readonly sr.Item[];
}

const LATERALITIES: Partial<Record<NonNullable<Side>, Code>> = {
  left: sr.sct("7771000", "Left"),
  right: sr.sct("24028007", "Right"),
  bilateral: sr.sct("51440002", "Bilateral"),
};

const method = (value: Code): sr.Item => sr.asModifier(sr.coded(sr.sct("370129005", "Measurement Method"), value));
const BY_RANO = method(code("NCIt", "C114879", "RANO"));
const BY_VOXELS = method(sr.dcm("126030", "Sum of segmented voxel method for volume"));

/** TID 1411 where it is of a segment, and else TID 1501. */
function group({ name, finding, side, trackingUid = newUid(), region }: Group, content: readonly sr.Item[]): sr.Item {
  const laterality = side && LATERALITIES[side];
  const where = laterality && [sr.asModifier(sr.coded(sr.sct("272741003", "Laterality"), laterality))];
  const identity = [
    sr.asContext(sr.text(sr.dcm("112039", "Tracking Identifier"), name)),
    sr.asContext(sr.uid(sr.dcm("112040", "Tracking Unique Identifier"), trackingUid)),
    sr.coded(sr.dcm("121071", "Finding"), finding),
    ...(region ?? []),
    sr.asModifier(sr.coded(sr.sct("363698007", "Finding Site"), BRAIN, where)),
  ];
  return sr.container(sr.dcm("125007", "Measurement Group"), [...identity, ...content], region ? "1411" : "1501");
}

/** What is not assessable gets no number, so that nothing can read it as 0. */
const volume = (volumeMl: Volume): sr.Item =>
  volumeMl === NOT_ASSESSABLE
    ? sr.comment("The volume is not assessable from this study's sequences.")
    : sr.numeric(sr.sct("118565006", "Volume"), volumeMl, sr.ML, [BY_VOXELS]);

const partsOf = ({ enhancing, nonEnhancingCore, oedema, core }: VolumesMl): [Tissue, Volume][] => [
  ["enhancing", enhancing],
  ["necrosis", nonEnhancingCore],
  ["oedema", oedema],
  ["core", core],
];

export function totalGroups({ volumesMl, cavityMl, side }: CaseMeasures, source: Source, seg?: WrittenSeg): sr.Item[] {
  const totals: [Tissue, Volume][] = [...partsOf(volumesMl), ["whole", volumesMl.whole]];
  if (cavityMl > 0) totals.push(["cavity", cavityMl]);
  return totals.map(([tissue, volumeMl]) => {
    const own = {
      name: TISSUE_NAMES[tissue],
      finding: TISSUE_CODES[tissue],
      side: tissue === "whole" ? side : undefined,
    };
    const segment = seg?.segments.find((one) => one.tissue === tissue);
    if (!seg || !segment) return group(own, [volume(volumeMl)]);
    const region = [
      sr.image({ ...seg.reference, ReferencedSegmentNumber: segment.number }, sr.dcm("121191", "Referenced Segment")),
      sr.uid(sr.dcm("121232", "Source series for segmentation"), source.seriesUid),
    ];
    return group({ ...own, trackingUid: segment.trackingUid, region }, [volume(volumeMl)]);
  });
}

const diameterItems = ({ long, short, productMm2 }: Diameters, { frameUid }: Source): sr.Item[] => [
  sr.numeric(sr.sct("103339001", "Long axis"), long.lengthMm, sr.MM, [BY_RANO, sr.takenAlong(long.ends, frameUid)]),
  sr.numeric(sr.sct("103340004", "Short axis"), short.lengthMm, sr.MM, [BY_RANO, sr.takenAlong(short.ends, frameUid)]),
  sr.numeric(ownCode("PRODUCT", "Product of diameters"), productMm2, sr.MM2, [BY_RANO]),
];

const SIZES = [
  ownCode("SIZE-TR", "Transverse size"),
  ownCode("SIZE-AP", "Anteroposterior size"),
  ownCode("SIZE-CC", "Craniocaudal size"),
];

/** A group for the lesion, and one for each of its parts, as most readers expect one volume in a group. */
export function lesionGroups(lesion: MeasuredLesion, measures: CaseMeasures, source: Source): sr.Item[] {
  const { name, side, volumesMl, diameters } = lesion;
  const facts = [formatPlace(lesion), formatCrossing(lesion), formatMeasurable(lesion), lesion.status];
  const content = [
    volume(volumesMl.whole),
    ...(diameters ? diameterItems(diameters, source) : []),
    ...SIZES.map((size, axis) => sr.numeric(size, lesion.sizeMm[axis], sr.MM)),
    sr.comment(`${capitalised(facts.filter(Boolean).join("; "))}.`),
    sr.comment(`Sizes are of the ${TISSUE_NAMES[lesion.sizeOf].toLowerCase()}. ${formatMethod(measures.method)}`),
    ...(diameters?.isDragged ? [sr.comment("The reader placed the diameters.")] : []),
  ];
  const parts = partsOf(volumesMl).filter(([, volumeMl]) => volumeMl !== NOT_ASSESSABLE);
  return [
    group({ name, finding: sr.sct("52988006", "Lesion"), side }, content),
    ...parts.map(([tissue, volumeMl]) =>
      group({ name: `${name}: ${TISSUE_NAMES[tissue].toLowerCase()}`, finding: TISSUE_CODES[tissue], side }, [
        volume(volumeMl),
      ]),
    ),
  ];
}

export function overallGroups({ lesions, sumOfProductsMm2, midlineShift }: CaseMeasures, source: Source): sr.Item[] {
  const groups = [];
  if (lesions.some(({ isMeasurable }) => isMeasurable)) {
    const sum = sr.numeric(ownCode("SPD", "Sum of products of diameters"), sumOfProductsMm2, sr.MM2, [BY_RANO]);
    groups.push(group({ name: "Measurable lesions", finding: sr.sct("52988006", "Lesion") }, [sum]));
  }
  if (midlineShift) {
    const along = sr.takenAlong([midlineShift.footMm, midlineShift.displacedMm], source.frameUid);
    const shift = sr.numeric(sr.dcm("121206", "Distance"), midlineShift.shiftMm, sr.MM, [along]);
    const own = { name: "Midline shift", finding: ownCode("SHIFT", "Midline shift") };
    groups.push(group(own, [shift, sr.comment(formatShift(midlineShift))]));
  }
  return groups;
}
