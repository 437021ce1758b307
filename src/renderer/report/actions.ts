import { when, type Actions } from "../../core/commands/command.ts";
import type { REPORT_COMMANDS } from "../../core/commands/report-commands.ts";
import { PASSAGES } from "../../core/report/wording.ts";
import { onScreen, type Reporting } from "./reporting.svelte.ts";

const ready =
  (holds: (reporting: Reporting) => unknown = () => true) =>
  (): Reporting | undefined => {
    const { reporting } = onScreen;
    return reporting?.view && !reporting.isBusy && holds(reporting) ? reporting : undefined;
  };

export const REPORT_ACTIONS: Actions<typeof REPORT_COMMANDS> = {
  printReport: when(ready(), (reporting) => reporting.print()),
  saveReport: when(ready(), (reporting) => reporting.save()),
  copyReport: when(ready(), (reporting) => reporting.copy(PASSAGES)),
  signReport: when(
    ready(({ view }) => !view?.signed),
    (reporting) => (reporting.isAskingToSign = true),
  ),
  amendReport: when(
    ready(({ shown }) => shown.isSigned),
    (reporting) => reporting.amend(),
  ),
};
