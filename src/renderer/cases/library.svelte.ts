import { on } from "svelte/events";
import type { Worklist } from "../../core/cases/summary.ts";
import { bridge } from "../bridge/bridge.ts";
import { app } from "../state/app.svelte.ts";

/** The saved cases, as they were last listed. */
class Library {
  worklist = $state.raw<Worklist>();

  /** While the calling component shows, lists them after each save, change of settings or return to the window. */
  follow(): void {
    $effect(() => {
      void [app.case?.saver.state, app.models];
      void this.list();
      return on(window, "focus", () => void this.list());
    });
  }

  async delete(id: string): Promise<void> {
    if (id === app.case?.saver.caseId && !(await app.leaveCase())) return;
    app.valueOrTell(await bridge.request("deleteCase", { id }));
    await this.list();
  }

  async list(): Promise<void> {
    this.worklist = app.valueOrTell(await bridge.request("listCases", {})) ?? { cases: [], unreadable: [] };
  }
}

export const library = new Library();
