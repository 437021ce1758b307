import type { FollowUpSummary } from "../../../../core/follow-up/summary.ts";
import { layOutTrend, type Trend, type TrendRegion } from "../../../../core/follow-up/trend.ts";
import { REGION_NAMES } from "../../../../core/labels.ts";
import { readableDate } from "../../../../core/text.ts";
import type { Block, Sheet } from "../layout/sheet.ts";
import { label, widthOfText } from "../layout/text.ts";
import { COLOURS, STYLES } from "./look.ts";

/** The dashes tell the lines apart on a printer without colour. */
const LINES: Record<TrendRegion, { colour: string; dash: number }> = {
  whole: { colour: "#1d8a42", dash: 0 },
  core: { colour: "#c8321f", dash: 4 },
  enhancing: { colour: "#b98600", dash: 1.5 },
};

const MARGIN = { left: 24, top: 32, right: 4, bottom: 18 };
const PLOT_HEIGHT = 92;
const KEY_DROP = 13;
const DATE_WIDTH = 50;

function penFor({ doc }: Sheet, region: TrendRegion): PDFKit.PDFDocument {
  const { colour, dash } = LINES[region];
  doc.strokeColor(colour).lineWidth(1.1);
  return dash > 0 ? doc.dash(dash, { space: 1.5 }) : doc.undash();
}

function drawPlot(sheet: Sheet, trend: Trend, left: number, top: number, width: number): void {
  const { doc } = sheet;
  const centred = { ...STYLES.note, align: "center" } as const;
  for (const course of trend.radiotherapies) {
    doc.rect(left + course.x, top, Math.max(1.5, course.width), PLOT_HEIGHT).fill("#dbe8f4");
    label(sheet, "RT", centred, left + course.x + course.width / 2, top - 6.5);
  }
  for (const { y, text } of trend.levels) {
    doc.rect(left, top + y - 0.15, width, 0.3).fill(COLOURS.line);
    label(sheet, text, { ...STYLES.note, align: "right" }, left - 3, top + y);
  }
  for (const { x } of trend.surgeries) {
    doc.rect(left + x - 0.3, top, 0.6, PLOT_HEIGHT).fill(COLOURS.quiet);
    label(sheet, "Op.", centred, left + x, top - 6.5);
  }
  for (const { x, date, hasRoom } of trend.studies) {
    doc.rect(left + x - 0.2, top + PLOT_HEIGHT, 0.4, 2.5).fill(COLOURS.quiet);
    if (hasRoom) label(sheet, readableDate(date), centred, left + x, top + PLOT_HEIGHT + 8);
  }
  for (const { region, dots } of trend.lines) {
    const { colour } = LINES[region];
    const pen = penFor(sheet, region);
    dots.forEach(({ x, y }, n) => (n === 0 ? pen.moveTo(left + x, top + y) : pen.lineTo(left + x, top + y)));
    pen.stroke().undash().lineWidth(0.8);
    for (const { x, y, isReviewed } of dots) {
      doc.circle(left + x, top + y, 2).fillAndStroke(isReviewed ? colour : "white", colour);
    }
  }
}

/** Volumes over time, under their key. */
export function trendPlot(sheet: Sheet, summary: FollowUpSummary, width: number): Block {
  const plotWidth = width - MARGIN.left - MARGIN.right;
  const trend = layOutTrend(summary, { width: plotWidth, height: PLOT_HEIGHT, dateWidth: DATE_WIDTH });
  const marks = [
    trend.surgeries.length > 0 && "Op.: surgery",
    trend.radiotherapies.length > 0 && "RT: radiotherapy",
    summary.points.some(({ isReviewed }) => !isReviewed) && "hollow: not reviewed",
  ];
  const draw = (left: number, top: number): void => {
    label(sheet, "mL", { ...STYLES.note, align: "right" }, left + MARGIN.left - 3, top + KEY_DROP);
    let x = left + MARGIN.left + 6;
    for (const { region } of trend.lines) {
      penFor(sheet, region)
        .moveTo(x, top + KEY_DROP)
        .lineTo(x + 14, top + KEY_DROP)
        .stroke()
        .undash();
      label(sheet, REGION_NAMES[region], STYLES.note, x + 17, top + KEY_DROP);
      x += 28 + widthOfText(sheet, REGION_NAMES[region], STYLES.note);
    }
    label(sheet, marks.filter(Boolean).join(" · "), { ...STYLES.note, align: "right" }, left + width, top + KEY_DROP);
    drawPlot(sheet, trend, left + MARGIN.left, top + MARGIN.top, plotWidth);
  };
  return { height: MARGIN.top + PLOT_HEIGHT + MARGIN.bottom, draw };
}
