import { messageOf, Refusal } from "../../../core/refusal.ts";

export const CUT_SHORT = "It is cut short. Copy it again.";

const REASONS: Record<string, string> = {
  ENOENT: "It is not there. Check the path, and that its disc or drive is still connected.",
  ENOTDIR: "It is not there. Check the path.",
  EACCES: "You have no permission to read it.",
  EPERM: "You have no permission to read it.",
  ELOOP: "It is a link that leads back to itself.",
  EIO: "The disc or drive could not read it.",
  Z_BUF_ERROR: CUT_SHORT,
  Z_DATA_ERROR: "Its compressed data are damaged. Copy it again.",
  ERR_BUFFER_TOO_LARGE: "It unpacks to more than it declares, or than the limit for one file.",
};

/** Why a file could not be read, as sentences about "it". */
export function explain(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  const { code = "", path = "" } = Object(error) as NodeJS.ErrnoException;
  if (code === "ENOENT" && path.includes("\uFFFD")) return "Its name is not in UTF-8. Rename it.";
  return REASONS[code] ?? `It is damaged (${messageOf(error)}). Copy or export it again.`;
}
