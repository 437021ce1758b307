import type { Page } from "playwright-core";

/** The page's longest task during an act and the two seconds after it. */
export async function longestPause(page: Page, act: () => Promise<unknown>): Promise<string> {
  const session = await page.context().newCDPSession(page);
  let events: { tid?: number; dur?: number; tdur?: number; args?: { name?: string } }[] = [];
  session.on("Tracing.dataCollected", ({ value }) => (events = events.concat(value)));
  await session.send("Tracing.start", { categories: "-*,toplevel" });
  await act();
  await page.waitForTimeout(2000);
  await Promise.all([
    new Promise((done) => session.once("Tracing.tracingComplete", done)),
    session.send("Tracing.end"),
  ]);
  const pages = events.filter(({ args }) => args?.name === "CrRendererMain").map(({ tid }) => tid);
  const tasks = events.filter(({ tid }) => pages.includes(tid));
  const longest = (of: "dur" | "tdur") =>
    Math.round(tasks.reduce((most, task) => Math.max(most, task[of] ?? 0), 0) / 1000);
  return `${longest("dur")} ms (CPU ${longest("tdur")} ms)`;
}
