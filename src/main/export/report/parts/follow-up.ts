import type { FollowUpSummary } from "../../../../core/follow-up/summary.ts";
import type { Field } from "../../../../core/report/identity.ts";
import { changeTable } from "../../../../core/report/tables.ts";
import { listed, readableDate } from "../../../../core/text.ts";
import { gap, together, withNext, type Block, type Sheet } from "../layout/sheet.ts";
import { setText } from "../layout/text.ts";
import { fieldList, STYLES } from "./look.ts";
import { tableOf } from "./table.ts";
import { trendPlot } from "./trend.ts";

function fieldsOf({ response, lacks, newLesions, treatments, method, clinical, cautions }: FollowUpSummary): Field[] {
  const courses = treatments.radiotherapies.map(({ start, end }) =>
    start ? `${readableDate(start)} to ${readableDate(end)}` : `ended ${readableDate(end)}`,
  );
  const fields: Field[] = [
    ["Reasons", (response?.reasons ?? lacks).join(" ")],
    ["Confirmation", response?.needsConfirmation ?? ""],
    ["New lesions", newLesions ? listed(newLesions) || "None" : "The lesions have not been matched."],
    ["Clinical", clinical.join(" ")],
    ["Surgery", listed(treatments.surgeries.map(readableDate))],
    ["Radiotherapy", listed(courses)],
    ["Method", method],
    ["Cautions", cautions.join(" ")],
  ];
  return fields.filter(([, text]) => text);
}

export function followUpBlocks(sheet: Sheet, summary: FollowUpSummary, width: number): Block[] {
  const { response } = summary;
  const verdict = response ? `RANO: ${response.category} · ${response.standing}` : "No RANO category is suggested";
  return [
    ...together(tableOf(sheet, changeTable(summary.changes), width)),
    trendPlot(sheet, summary, width),
    gap(4),
    ...withNext([...setText(sheet, verdict, { ...STYLES.body, isBold: true }, width), gap(2)]),
    ...fieldList(sheet, fieldsOf(summary), width),
  ];
}
