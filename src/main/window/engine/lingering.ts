import { Engine } from "./engine.ts";

/** Runs work in one engine, which starts when it is needed and ends once it has been idle for `idleMs`. */
export function lingeringEngine(
  serviceName: string,
  idleMs: number,
): <T>(work: (engine: Engine) => Promise<T>) => Promise<T> {
  let engine: Engine | undefined;
  let idle: NodeJS.Timeout | undefined;
  let jobs = 0;
  return (work) => {
    clearTimeout(idle);
    jobs++;
    if (!engine || engine.isEnded) engine = new Engine(serviceName);
    return work(engine).finally(() => {
      if (--jobs === 0) idle = setTimeout(() => engine?.end(), idleMs).unref();
    });
  };
}
