import type { Case } from "../state/case.svelte.ts";
import type { Saver } from "./saver.svelte.ts";

/** An ordinary save is over long before this, and asks nothing. */
const QUIET_WAIT_MS = 1500;

/** What the reader is being asked about a case. */
class Questions {
  unsaved = $state.raw<{ readonly saver: Saver; readonly answer: (mayLeave: boolean) => void }>();
  segmentAgain = $state.raw<Case>();

  /** Resolves to true once all is saved, or the reader has given up what is not. */
  async mayLeave(saver: Saver): Promise<boolean> {
    await Promise.race([saver.settle(), new Promise((resolve) => setTimeout(resolve, QUIET_WAIT_MS))]);
    if (!saver.hasUnsaved) return true;
    this.unsaved?.answer(false);
    return new Promise((resolve) => {
      const answer = (mayLeave: boolean): void => {
        this.unsaved = undefined;
        resolve(mayLeave);
      };
      this.unsaved = { saver, answer };
    });
  }
}

export const questions = new Questions();
