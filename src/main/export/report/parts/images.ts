import { LABEL_NAMES } from "../../../../core/imaging/labels.ts";
import { STANDARD_PALETTE } from "../../../../core/imaging/palettes.ts";
import type { KeyImage } from "../../../../core/report/key-images.ts";
import type { Block, Sheet } from "../layout/sheet.ts";
import { label, widthOfText } from "../layout/text.ts";
import { CLEAR, drawKeyImage, extentMm, MEASURE_COLOUR } from "./key-image.ts";
import { COLOURS, STYLES } from "./look.ts";

const GUTTER = 2;

/** All at one scale. With `areEqual` the frames share the width evenly, else as their slices do. */
export function imageRow(
  sheet: Sheet,
  images: readonly KeyImage[],
  width: number,
  height: number,
  areEqual = false,
): Block {
  const room = width - GUTTER * (images.length - 1);
  const widestMm = Math.max(...images.map((image) => extentMm(image, 0)));
  const widthsMm = images.map((image) => (areEqual ? widestMm : extentMm(image, 0)));
  const perWidthMm = room / widthsMm.reduce((sum, one) => sum + one);
  const fits = images.flatMap((image, n) => [
    (widthsMm[n] * perWidthMm - 2 * CLEAR.across) / extentMm(image, 0),
    (height - 2 * CLEAR.down) / extentMm(image, 1),
  ]);
  const pointsPerMm = Math.min(...fits);
  const draw = (left: number, y: number): void => {
    let x = left;
    images.forEach((image, n) => {
      drawKeyImage(sheet, image, { x, y, width: widthsMm[n] * perWidthMm, height }, pointsPerMm);
      x += widthsMm[n] * perWidthMm + GUTTER;
    });
  };
  return { height, draw };
}

/** Of what the images show. */
export function legend(sheet: Sheet, images: readonly KeyImage[], width: number): Block {
  const keys = [...LABEL_NAMES]
    .filter(([value]) => images.some(({ labels }) => labels.data.includes(value)))
    .map(([value, name]) => [STANDARD_PALETTE.labels.get(value) ?? "", name]);
  if (images.some(({ lines }) => lines.length > 0)) keys.push([MEASURE_COLOUR, "Measurement"]);
  const draw = (left: number, top: number): void => {
    let x = left;
    for (const [colour, name] of keys) {
      sheet.doc
        .lineWidth(0.3)
        .roundedRect(x, top + 4, 6, 6, 1.2)
        .fillAndStroke(colour, COLOURS.quiet);
      label(sheet, name, STYLES.note, x + 9, top + 7);
      x += 19 + widthOfText(sheet, name, STYLES.note);
    }
    label(sheet, "The images are not for diagnosis", { ...STYLES.note, align: "right" }, left + width, top + 7);
  };
  return { height: 13, draw };
}
