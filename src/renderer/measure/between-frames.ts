import type { Work } from "../../core/measure/work.ts";

const TURN_MS = 6;

/** Does the work in short turns, the first after the next frame, so that a stroke is never held up by it. */
export function betweenFrames<T>(work: Work<T>, onDone: (result: T) => void): () => void {
  const { port1, port2 } = new MessageChannel();
  let isStopped = false;
  port1.onmessage = (): void => {
    for (const until = performance.now() + TURN_MS; !isStopped;) {
      const next = work.next();
      if (next.done) return onDone(next.value);
      if (performance.now() > until) return port2.postMessage(null);
    }
  };
  requestAnimationFrame(() => port2.postMessage(null));
  return () => {
    isStopped = true;
    port1.close();
  };
}
