import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { unescape } from "node:querystring";
import { setTimeout as delay } from "node:timers/promises";
import { userFolders } from "../paths.ts";
import writeFileAtomic from "write-file-atomic";

const LOOK_EVERY_MS = 200;
const LOOKS = 50;

const BOOKMARK = / *<bookmark href="file:\/\/([^"]*)"[^]*?<\/bookmark>\n?/g;

function withoutBookmarks(list: string, paths: readonly string[]): string {
  const unwanted = new Set(paths);
  return list.replace(BOOKMARK, (bookmark, address: string) =>
    unwanted.has(unescape(address.replaceAll("&apos;", "'").replaceAll("&amp;", "&"))) ? "" : bookmark,
  );
}

async function unlist(paths: readonly string[]): Promise<void> {
  const file = join(dirname(userFolders().data), "recently-used.xbel");
  const list = await readFile(file, "utf8");
  const cleared = withoutBookmarks(list, paths);
  if (cleared !== list) await writeFileAtomic(file, cleared);
}

/**
 * GTK's file dialog ignores `dontAddToRecent`, and writes the choice to the desktop's list some moments later. Its
 * setting against that would also empty the list of the user's other programs, so the entries are taken out again.
 */
export async function unlistFromRecent(paths: readonly string[]): Promise<void> {
  if (process.platform !== "linux" || paths.length === 0) return;
  for (let look = 0; look < LOOKS; look++) {
    await delay(LOOK_EVERY_MS);
    await unlist(paths).catch(() => undefined);
  }
}
