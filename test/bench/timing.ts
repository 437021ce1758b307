export const median = (values: number[]) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** The CPU time is that of all this process's threads. */
export async function timed<T>(work: () => T | Promise<T>) {
  const [began, used] = [performance.now(), process.cpuUsage()];
  const value = await work();
  const { user, system } = process.cpuUsage(used);
  return { value, ms: performance.now() - began, cpuMs: (user + system) / 1000 };
}

/** One run after the other. */
export async function timedRuns(count: number, work: (run: number) => unknown) {
  const runs = [];
  for (let run = 0; run < count; run++) {
    const { ms, cpuMs } = await timed(() => work(run));
    runs.push({ ms, cpuMs });
  }
  const walls = runs.map(({ ms }) => ms);
  return {
    medianMs: median(walls),
    slowestMs: Math.max(...walls),
    medianCpuMs: median(runs.map(({ cpuMs }) => cpuMs)),
  };
}
