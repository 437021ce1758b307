import { hash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { hostname } from "node:os";
import { dirname, join } from "node:path";
import * as z from "zod/mini";
import type { Provider } from "../../../core/segmentation.ts";
import { userFolders } from "../../paths.ts";
import { absenceOf, checkProvider, failed, type Verdict } from "./check-provider.ts";
import type { Model } from "./manifest.ts";
import { onnxRuntime } from "./session.ts";

const HOUR_MS = 3600 * 1000;

/** Drivers change, so a verdict lapses. */
const LIFETIME_MS = 7 * 24 * HOUR_MS;

const recordSchema = z.object({ works: z.boolean(), preferred: z.boolean(), reason: z.string(), lapsesAt: z.number() });

function recordPath(provider: Provider, models: readonly Model[]): string {
  const subject = [hostname(), onnxRuntime().env.versions.node, ...models.map(({ sha256 }) => sha256).sort()];
  const key = hash("sha256", subject.join()).slice(0, 16);
  return join(userFolders().cache, `${provider}-${key}.json`);
}

/** The record is only a cache: where it cannot be kept, the check runs each time. */
async function remember(path: string, verdict: Verdict, lifetimeMs: number): Promise<void> {
  await mkdir(dirname(path), { recursive: true })
    .then(() => writeFile(path, JSON.stringify({ ...verdict, lapsesAt: Date.now() + lifetimeMs })))
    .catch(() => undefined);
}

/** Checks a provider now, and remembers the verdict for this machine. */
export async function freshVerdict(provider: Provider, models: readonly Model[]): Promise<Verdict> {
  const absence = absenceOf(provider);
  if (absence) return failed(absence);
  const path = recordPath(provider, models);
  // A driver can end the whole process. This record then stays, and the next runs keep clear of it. It is brief,
  // as a cancel leaves it too.
  await remember(path, failed('Its last check did not finish. "doctor" checks it again.'), HOUR_MS);
  const verdict = await checkProvider(provider, models);
  await remember(path, verdict, LIFETIME_MS);
  return verdict;
}

export async function rememberedVerdict(provider: Provider, models: readonly Model[]): Promise<Verdict> {
  const record = await readFile(recordPath(provider, models), "utf8")
    .then((text) => recordSchema.parse(JSON.parse(text)))
    .catch(() => undefined);
  const holds = record && !absenceOf(provider) && Date.now() < record.lapsesAt;
  return holds ? record : freshVerdict(provider, models);
}
