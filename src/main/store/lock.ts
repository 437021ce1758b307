import { hash, randomBytes } from "node:crypto";
import { readdir, rm, stat, utimes, writeFile } from "node:fs/promises";
import { hostname } from "node:os";
import { join } from "node:path";
import { Refusal } from "../../core/refusal.ts";
import { codeOf, refuse } from "./disk.ts";
import { OWNER_FILE } from "./layout.ts";

const RENEW_MS = 10_000;
/** Frees a case from another computer that has gone away, and from a process whose number has been reused. */
const LAPSE_MS = 60_000;

const HOST = hash("sha256", hostname()).slice(0, 12);
const CLAIM = /^lock-(?<host>\w+)-(?<pid>\d+)-\w+$/;

/** One of this process's claims that is not here was left behind, as when its drive had gone. */
const ownClaims = new Set<string>();

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

async function isLive(folder: string, name: string): Promise<boolean> {
  const { host, pid } = CLAIM.exec(name)?.groups ?? {};
  if (host === HOST && !(Number(pid) === process.pid ? ownClaims.has(name) : isRunning(Number(pid)))) return false;
  const claim = await stat(join(folder, name)).catch(() => undefined);
  return claim !== undefined && Date.now() - claim.mtimeMs < LAPSE_MS;
}

/**
 * The right to write one case. Each taker first leaves its own claim and then looks for others, so two can never both
 * succeed. A claim is an empty file, which a full disk still has room for.
 */
export class Lock {
  readonly folder: string;
  readonly #name = `lock-${HOST}-${process.pid}-${randomBytes(6).toString("hex")}`;
  readonly #path: string;
  #renewal: NodeJS.Timeout | undefined;

  constructor(folder: string) {
    this.folder = folder;
    this.#path = join(folder, this.#name);
  }

  async take(): Promise<this> {
    ownClaims.add(this.#name);
    try {
      await writeFile(this.#path, "", { mode: OWNER_FILE });
      for (const name of await readdir(this.folder)) {
        if (CLAIM.test(name) && name !== this.#name) await this.#clear(name);
      }
    } catch (error) {
      await this.release();
      refuse("The case cannot be written to.")(error);
    }
    this.#renewal ??= setInterval(() => void this.isHeld(), RENEW_MS).unref();
    return this;
  }

  /** Renews the claim, unless it has lapsed and been cleared. */
  isHeld(): Promise<boolean> {
    const now = new Date();
    return utimes(this.#path, now, now).then(
      () => true,
      () => false,
    );
  }

  /** A claim that cannot be removed lapses by itself. */
  async release(): Promise<void> {
    clearInterval(this.#renewal);
    this.#renewal = undefined;
    ownClaims.delete(this.#name);
    await rm(this.#path).catch(() => undefined);
  }

  async #clear(name: string): Promise<void> {
    if (await isLive(this.folder, name)) {
      throw new Refusal("This case is open in another Gliometer window. Close it there first.");
    }
    await rm(join(this.folder, name), { force: true });
  }
}
