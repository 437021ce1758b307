import { untrack } from "svelte";
import { z } from "zod";
import type { ListedCase } from "../../core/cases/summary.ts";
import { RECENT_CASES } from "../../core/ipc/desktop-requests.ts";
import { app } from "../state/app.svelte.ts";
import { library } from "./library.svelte.ts";

const KEY = "recent";

/** The cases last opened, by their times of making: an id is a folder's name, which a reader may have made a patient's. */
let opened = $state.raw(
  z
    .array(z.string())
    .catch([])
    .parse(JSON.parse(localStorage.getItem(KEY) ?? "[]")),
);

export const recentCases = (): ListedCase[] =>
  opened
    .flatMap((time) => library.worklist?.cases.filter(({ createdAt }) => createdAt === time) ?? [])
    .slice(0, RECENT_CASES);

async function noteOpened(caseId: string): Promise<void> {
  const find = (): ListedCase | undefined => library.worklist?.cases.find(({ id }) => id === caseId);
  if (!find()) await library.list();
  const time = find()?.createdAt;
  if (!time) return;
  opened = [time, ...opened.filter((other) => other !== time)].slice(0, RECENT_CASES);
  localStorage.setItem(KEY, JSON.stringify(opened));
}

/** Call while a component starts. */
export function followRecentCases(): void {
  $effect(() => {
    const caseId = app.case?.saver.caseId;
    if (caseId) untrack(() => void noteOpened(caseId));
  });
}
