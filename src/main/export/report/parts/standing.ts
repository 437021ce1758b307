import { isolated } from "../../../../core/report/identity.ts";
import type { Signature } from "../../../../core/report/signature.ts";
import { readableMoment } from "../../../../core/report/signature.ts";
import { gap, rule, together, type Block, type Sheet } from "../layout/sheet.ts";
import { label, setText, widthOfText } from "../layout/text.ts";
import { COLOURS, SECTION_GAP, STYLES } from "./look.ts";

/** A signature, before the PDF that it is the checksum of exists. */
export type Seal = Omit<Signature, "sha256">;

const TAG_HEIGHT = 14;

/** DRAFT or the signed version, in a tag that ends at the x that it is drawn at. */
export function standingTag(sheet: Sheet, seal?: Seal): Block {
  const text = seal ? `Signed · version ${seal.version}` : "DRAFT";
  const [colour, wash] = seal ? [COLOURS.accent, COLOURS.wash] : [COLOURS.warning, COLOURS.warningWash];
  const style = { ...STYLES.cell, size: seal ? 8 : 9.5, colour, isBold: true, align: "center" } as const;
  const width = widthOfText(sheet, text, style) + 18;
  const draw = (x: number, y: number): void => {
    sheet.doc
      .lineWidth(0.6)
      .roundedRect(x - width, y, width - 0.3, TAG_HEIGHT, 3)
      .fillAndStroke(wash, colour);
    label(sheet, text, style, x - width / 2, y + TAG_HEIGHT / 2);
  };
  return { height: TAG_HEIGHT, draw };
}

/** The report's last lines. `earlier` is the signed version before this one. */
export function signatureLines(sheet: Sheet, width: number, madeAt: string, seal?: Seal, earlier?: Seal): Block[] {
  const main = seal
    ? `Signed by ${isolated(seal.signer)} on ${readableMoment(seal.signedAt)}`
    : `DRAFT of ${readableMoment(madeAt)}: no reader has signed this report`;
  const history =
    earlier &&
    `${seal ? "It replaces" : "Once signed, it will replace"} version ${earlier.version}, ` +
      `signed by ${isolated(earlier.signer)} on ${readableMoment(earlier.signedAt)}.`;
  const colour = seal ? COLOURS.ink : COLOURS.warning;
  return together([
    gap(SECTION_GAP - 3),
    rule(sheet, width, COLOURS.line),
    gap(4),
    ...setText(sheet, main, { ...STYLES.body, colour, isBold: true }, width),
    ...(history ? setText(sheet, history, STYLES.note, width) : []),
  ]);
}
