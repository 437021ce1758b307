import { open, type FileHandle } from "node:fs/promises";
import { messageOf, Refusal } from "../../core/refusal.ts";
import { OWNER_FILE } from "./layout.ts";

const FULL = "The disk is full. Free some space on it.";
const FORBIDDEN = "The folder does not allow it. Check its permissions.";
const GONE = "A file or folder is missing. If it is on a removable or network drive, connect that again.";

const ADVICE: Record<string, string | undefined> = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  EACCES: FORBIDDEN,
  EPERM: FORBIDDEN,
  EROFS: FORBIDDEN,
  ENOENT: GONE,
  ENOTDIR: GONE,
};

export const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

export function explainFault(error: unknown): string {
  const code = codeOf(error);
  return code ? (ADVICE[code] ?? `The system reports the error ${code}. Check the disk.`) : messageOf(error);
}

/** For `catch`: turns a fault of the file system into a refusal that begins with `what`. */
export const refuse =
  (what: string) =>
  (cause: unknown): never => {
    throw cause instanceof Refusal ? cause : new Refusal(`${what} ${explainFault(cause)}`, { cause });
  };

export async function withFile<T>(
  path: string,
  flags: string | number,
  work: (file: FileHandle) => Promise<T>,
): Promise<T> {
  const file = await open(path, flags, OWNER_FILE);
  return work(file).finally(() => file.close());
}

/** Returns once the bytes have reached the disk. */
export async function writeThrough(file: FileHandle, bytes: Uint8Array): Promise<void> {
  await file.writeFile(bytes);
  await file.sync();
}

/** Makes a folder's list of names outlast a power cut. Windows has no call for this, nor have some network drives. */
export async function syncFolder(folder: string): Promise<void> {
  if (process.platform === "win32") return;
  await withFile(folder, "r", (handle) => handle.sync()).catch((error: unknown) => {
    if (!["EINVAL", "ENOTSUP"].includes(codeOf(error) ?? "")) throw error;
  });
}
