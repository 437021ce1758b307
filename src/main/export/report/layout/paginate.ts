import { heightOf, type Block } from "./sheet.ts";

/** The runs of blocks that want to share a page. */
function bundlesOf(blocks: readonly Block[]): Block[][] {
  const bundles: Block[][] = [];
  blocks.forEach((block, n) => {
    if (n > 0 && blocks[n - 1].staysWithNext) bundles[bundles.length - 1].push(block);
    else bundles.push([block]);
  });
  return bundles;
}

/** A bundle that would leave more of a page empty than this is split instead. */
const MOST_KEPT_TOGETHER = 0.45;

/** Deals the blocks to as many pages as they need. Later pages have less room, as they repeat whose report it is. */
export function paginate(blocks: readonly Block[], firstRoom: number, laterRoom: number): Block[][] {
  const pages: Block[][] = [[]];
  let room = firstRoom;
  const parts = bundlesOf(blocks).flatMap((bundle) =>
    heightOf(bundle) > MOST_KEPT_TOGETHER * laterRoom ? bundle.map((block) => [block]) : [bundle],
  );
  for (const part of parts) {
    const first = part.findIndex(({ draw }) => draw);
    if (heightOf(part) <= room || first < 0) {
      pages[pages.length - 1].push(...part);
      room -= heightOf(part);
    } else {
      pages.push([...(part[first].reprise ?? []), ...part.slice(first)]);
      room = laterRoom - heightOf(pages[pages.length - 1]);
    }
  }
  return pages;
}
