import { encode } from "fast-png";
import { mapPoint, type PatientPoint } from "../../../../core/geometry/affine.ts";
import { patientToVoxel, spacingMm } from "../../../../core/geometry/grid.ts";
import { scale } from "../../../../core/geometry/vector.ts";
import { STANDARD_PALETTE } from "../../../../core/imaging/palettes.ts";
import { SCREEN_AXES, sideLetter } from "../../../../core/imaging/planes.ts";
import { traceValue } from "../../../../core/imaging/trace.ts";
import type { KeyImage } from "../../../../core/report/key-images.ts";
import type { Sheet } from "../layout/sheet.ts";
import { label, widthOfText, type Style } from "../layout/text.ts";

interface Frame {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Black strips hold the lettering. They cover a little of a slice's margin, but `CLEAR` keeps them off the brain. */
const STRIP = 11;
export const CLEAR = { across: 3, down: 6 };
const OUTLINE = 0.5;
export const MEASURE_COLOUR = "#5fd4ff";
const ON_BLACK: Style = { size: 6.5, leading: 8, colour: "#d9dee5", align: "left" };
const TAG: Style = { ...ON_BLACK, size: 5.5, colour: "white", align: "center" };

export const extentMm = ({ labels: { grid } }: KeyImage, side: 0 | 1): number =>
  grid.size[side] * spacingMm(grid)[side];

/** Draws in the pixels of `labels`. Greys and lines are placed by way of the patient, so that none can drift. */
function drawSlice({ doc }: Sheet, { greys, labels, lines }: KeyImage, pointsPerPixel: number): void {
  const place = (point: PatientPoint): [number, number] => {
    const [x, y] = mapPoint(patientToVoxel(labels.grid), point);
    return [x + 0.5, y + 0.5];
  };
  const [width, height] = greys.grid.size;
  const [left, top] = place(mapPoint(greys.grid.voxelToPatient, [-0.5, -0.5, 0]));
  const [right, bottom] = place(mapPoint(greys.grid.voxelToPatient, [width - 0.5, height - 0.5, 0]));
  const png = encode({ width, height, data: greys.data, channels: 1 }, { zlib: { level: 1 } });
  doc.image(Buffer.from(png), left, top, { width: right - left, height: bottom - top });
  doc.lineCap("round").lineWidth(OUTLINE / pointsPerPixel);
  for (const [value, colour] of STANDARD_PALETTE.labels) {
    if (!labels.data.includes(value)) continue;
    traceValue(labels, value, { edge: doc.strokeColor(colour), inset: Math.min(0.5, OUTLINE / 2 / pointsPerPixel) });
    doc.stroke();
  }
  for (const [colour, thickness] of [["black", 1.5] as const, [MEASURE_COLOUR, 0.8] as const]) {
    doc.strokeColor(colour).lineWidth(thickness / pointsPerPixel);
    for (const [from, to] of lines)
      doc
        .moveTo(...place(from))
        .lineTo(...place(to))
        .stroke();
  }
}

export function drawKeyImage(sheet: Sheet, image: KeyImage, { x, y, width, height }: Frame, pointsPerMm: number): void {
  const { doc } = sheet;
  const pointsPerPixel = pointsPerMm * spacingMm(image.labels.grid)[0];
  doc.rect(x, y, width, height).fill("black");
  doc
    .save()
    .rect(x, y + STRIP, width, height - 2 * STRIP)
    .clip();
  const left = x + (width - extentMm(image, 0) * pointsPerMm) / 2;
  const top = y + (height - extentMm(image, 1) * pointsPerMm) / 2;
  doc.translate(left, top).scale(pointsPerPixel);
  drawSlice(sheet, image, pointsPerPixel);
  doc.restore();
  for (const { text, at } of image.tags) {
    const [column, row] = mapPoint(patientToVoxel(image.labels.grid), at);
    const [middleX, middleY] = [left + (column + 0.5) * pointsPerPixel, top + row * pointsPerPixel - 5];
    const tagWidth = widthOfText(sheet, text, TAG) + 2.5;
    doc.roundedRect(middleX - tagWidth / 2, middleY - 3.4, tagWidth, 6.8, 1.5).fill("black");
    label(sheet, text, TAG, middleX, middleY);
  }
  const { right } = SCREEN_AXES[image.plane];
  for (const side of [-1, 1]) {
    const middle = x + width / 2 + side * (width / 2 - 5);
    doc.rect(middle - 4, y + height / 2 - 5, 8, 10).fill("black");
    const style: Style = { ...ON_BLACK, size: 7.5, colour: "white", isBold: true, align: "center" };
    label(sheet, sideLetter(scale(right, side)), style, middle, y + height / 2);
  }
  label(sheet, image.title, ON_BLACK, x + 4, y + STRIP / 2 + 0.5);
  const colour = image.lines.length > 0 ? MEASURE_COLOUR : ON_BLACK.colour;
  label(sheet, image.caption, { ...ON_BLACK, colour }, x + 4, y + height - STRIP / 2 - 0.5);
}
