import { ipcMain, type IpcMainInvokeEvent, type WebContents } from "electron";
import { z } from "zod";
import { CHANNELS } from "../../core/ipc/channels.ts";
import { DROPPED_PATHS, REQUESTS, type Reply, type Request, type RequestName } from "../../core/ipc/contract.ts";
import { Refusal } from "../../core/refusal.ts";
import { PAGE_URL } from "./bundle-path.ts";
import { outcomeOf } from "./outcome.ts";

export type Handlers = { [N in RequestName]: (request: Request<N>) => Reply<N> | Promise<Reply<N>> };

const REQUEST_NAME = z.keyof(z.object(REQUESTS));
const MALFORMED = "The window sent a request that Gliometer does not accept.";

function checked<T>(schema: z.ZodType<T>, value: unknown, refusal: string): T {
  const result = schema.safeParse(value);
  if (!result.success) throw new Refusal(refusal);
  return result.data;
}

/** Answers the workstation's own page and nothing else, and only what fits the contract. */
export function answerRequests(page: WebContents, handlers: Handlers, onDrop: (paths: string[]) => void): void {
  const isFromPage = ({ senderFrame }: IpcMainInvokeEvent): boolean =>
    senderFrame === page.mainFrame && senderFrame.url === PAGE_URL;

  const answer = (channel: string, work: (...message: unknown[]) => unknown): void =>
    ipcMain.handle(channel, (event, ...message: unknown[]) =>
      outcomeOf(() => {
        if (!isFromPage(event)) throw new Refusal("Only Gliometer's own window may make requests.");
        return work(...message);
      }),
    );

  answer(CHANNELS.request, (unchecked, request) => {
    const name = checked(REQUEST_NAME, unchecked, MALFORMED);
    // Schema and handler are picked by one name, which the compiler cannot follow.
    return handlers[name](checked<unknown>(REQUESTS[name], request, MALFORMED) as never);
  });
  answer(CHANNELS.drop, (paths) =>
    onDrop(
      checked(DROPPED_PATHS, paths, "That is not a file or folder on this computer. Save it first, then drop it."),
    ),
  );
}
