import { IDENTITY, invert, type PatientPoint } from "../../../core/geometry/affine.ts";
import { movedGrid, type Grid } from "../../../core/geometry/grid.ts";
import { Refusal } from "../../../core/refusal.ts";
import { ROLE_NAMES, roleEntries, type ByRole, type Role } from "../../../core/roles.ts";
import type { Attributes } from "../../intake/dicom/attributes.ts";
import { isoDate, simplify } from "../../intake/dicom/identity.ts";
import type { DicomOrigin } from "../../intake/origin.ts";
import type { WholeCase } from "../../store/whole-case.ts";
import { drawnOn, lieInSlices } from "../drawn-on.ts";

/** The case to import into. */
export interface Target extends Pick<WholeCase, "origins" | "alignment"> {
  readonly images: ByRole<{ readonly grid: Grid }>;
}

/** What a file says that it was drawn on. */
export interface References {
  readonly frameUid: string;
  /** Of series and of images. */
  readonly uids: ReadonlySet<string>;
  /** Points of its planes. They are all that a case from NIfTI files can go by. */
  readonly points: () => PatientPoint[];
}

export interface Match {
  /** The case's grid in the file's coordinates, which undoes the registration. */
  readonly grid: Grid;
  /** The case's series that the file was drawn on, if it is one of them. */
  readonly series?: DicomOrigin & { readonly grid: Grid };
  readonly notes: readonly string[];
}

/** An ID decides where both have one, as names are spelt in many ways. */
function isOtherPatient(file: Attributes, { attributes: own }: DicomOrigin): boolean {
  const differ = (keyword: "PatientID" | "PatientName" | "PatientBirthDate", tidy: (text: string) => string) => {
    const [theirs, ours] = [tidy(file.text(keyword)), tidy(own[keyword] ?? "")];
    return theirs && ours ? theirs !== ours : undefined;
  };
  const spelt = (name: string): string => simplify(name.split("=")[0]);
  const byIdOrName = differ("PatientID", (id) => id.toUpperCase()) ?? differ("PatientName", spelt);
  return byIdOrName === true || differ("PatientBirthDate", isoDate) === true;
}

export function checkPatient(file: Attributes, { origins }: Target): void {
  const all = roleEntries(origins);
  if (all.length > 0 && all.every(([, origin]) => isOtherPatient(file, origin))) {
    throw new Refusal("It is of another patient: its ID, name or birth date differs. Open that patient's case.");
  }
}

const gridIn = (role: Role, { brain, toReference }: Target["alignment"]): Grid =>
  movedGrid(brain.grid, invert(toReference[role] ?? IDENTITY));

function matchByPlace(points: readonly PatientPoint[], { alignment, images }: Target): Match {
  const role = drawnOn((series) => lieInSlices(points, series), images, alignment);
  const note =
    "This case was made from NIfTI files, so nothing shows that the file is of its patient. It is placed like the " +
    `${ROLE_NAMES[role]}, which is right only if that has kept the scanner's coordinates. Check the outlines.`;
  return { grid: gridIn(role, alignment), notes: [note] };
}

/** Series of one frame of reference differ by the head's movement between them, so the series counts first. */
export function matchSeries({ frameUid, uids, points }: References, target: Target): Match | undefined {
  const { origins, alignment, images } = target;
  const { reference } = alignment;
  const all = roleEntries(origins).sort(([a], [b]) => Number(b === reference) - Number(a === reference));
  if (all.length === 0) return matchByPlace(points(), target);
  const named = all.find(([, { attributes, slices }]) => {
    const isInFrame = !frameUid || (attributes.FrameOfReferenceUID ?? frameUid) === frameUid;
    return isInFrame && (uids.has(attributes.SeriesInstanceUID) || slices.some((one) => uids.has(one.sopInstanceUid)));
  });
  const found = named ?? all.find(([, { attributes }]) => attributes.FrameOfReferenceUID === frameUid);
  if (!found) return undefined;
  const [role, origin] = found;
  const image = images[role];
  const notes = [
    !named &&
      `The file names none of this case's series, so it is placed like the ${ROLE_NAMES[role]}, whose frame of reference it shares. Check the outlines, as the head may have moved.`,
    named && role !== reference && `The file was drawn on the ${ROLE_NAMES[role]}, and follows its registration.`,
  ];
  return {
    grid: gridIn(role, alignment),
    series: named && image && { ...origin, grid: image.grid },
    notes: notes.filter((note) => typeof note === "string"),
  };
}

export const inAnotherFrame = (): Refusal =>
  new Refusal(
    "It was drawn in another frame of reference than this case's series, so its place in them is unknown. " +
      "Open a case that includes the series it was drawn on.",
  );

/** The UIDs in a sequence of series, with those of their images. */
export const referencedUids = (
  series: readonly Attributes[],
  images: "ReferencedInstanceSequence" | "ContourImageSequence",
): string[] =>
  series.flatMap((one) => [
    one.code("SeriesInstanceUID"),
    ...one.items(images).map((image) => image.code("ReferencedSOPInstanceUID")),
  ]);
