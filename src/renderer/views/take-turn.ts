let last: Promise<void> = Promise.resolve();

/** Resolves a frame after the last caller's turn. Views that appear together would otherwise freeze the page. */
export const takeTurn = (): Promise<void> =>
  (last = last.then(() => new Promise((go) => requestAnimationFrame(() => setTimeout(go)))));
