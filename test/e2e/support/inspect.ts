import axe from "axe-core";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Workstation } from "./launch.ts";

/** axe-core's serious and critical findings on what the page now shows. */
export async function seriousFindings({ page }: Workstation) {
  if (await page.evaluate("typeof axe === 'undefined'")) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    `axe.run({ resultTypes: ["violations"], preload: false })`,
  );
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, any }) => `${id}: ${html} ${any.at(0)?.message ?? ""}`));
}

/** All the words of the page, its tooltips and fields, the menus and the title, whether scrolled into view or not. */
export async function allWords({ page, electron }: Workstation) {
  const inPage = await page.evaluate(() =>
    [...document.body.querySelectorAll("*")].flatMap((element) => [
      ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : "")),
      ...["title", "aria-label", "placeholder"].map((name) => element.getAttribute(name)),
      element.matches("input:not([type=password]), textarea") ? (element as HTMLInputElement).value : "",
    ]),
  );
  const around = await electron.evaluate(({ Menu, BrowserWindow }) => {
    const items = [...Menu.getApplicationMenu()!.items];
    for (const { submenu } of items) items.push(...(submenu?.items ?? []));
    return [BrowserWindow.getAllWindows()[0].getTitle(), ...items.map(({ label }) => label)];
  });
  return [...inPage, ...around].filter((text) => text?.trim()).join("\n");
}

/** The files under `folder` whose name or content matches, in one byte a letter or, as Chromium keeps text, in two. */
export function filesMatching(folder: string, pattern: RegExp) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .map((entry) => ({ entry, path: join(entry.parentPath, entry.name) }))
    .filter(({ entry, path }) => {
      const content = entry.isFile() ? readFileSync(path, "latin1").replaceAll("\0", "") : "";
      return pattern.test(entry.name) || pattern.test(content);
    })
    .map(({ path }) => path);
}
