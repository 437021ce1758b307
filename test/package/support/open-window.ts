import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { chromium, type ConnectOverCDPTransport } from "playwright-core";
import { packagedProgram } from "./built.ts";
import type { confinedUser } from "./confine.ts";

/** Chromium's debugging pipe carries JSON messages, each ended by a zero byte. */
function transportOver(to: Writable, from: Readable): ConnectOverCDPTransport {
  const transport: ConnectOverCDPTransport = {
    send: (message) => void to.write(`${JSON.stringify(message)}\0`),
    close: () => void to.end(),
  };
  let rest = "";
  from.setEncoding("utf8").on("data", (chunk: string) => {
    const messages = (rest + chunk).split("\0");
    rest = messages.pop()!;
    for (const message of messages) transport.onmessage?.(JSON.parse(message));
  });
  for (const pipe of [to, from]) pipe.on("error", () => undefined);
  from.on("close", () => transport.onclose?.());
  return transport;
}

/** Starts the packaged program with its sandbox on, and with no switch but the pipe, as the fuses forbid the inspector. */
export async function openWindow(user: ReturnType<typeof confinedUser>, env: NodeJS.ProcessEnv, ...paths: string[]) {
  const command = [packagedProgram(), "--remote-debugging-pipe", ...paths];
  const child = user.start(command, env, ["ignore", "ignore", "ignore", "pipe", "pipe"]);
  const exited = once(child, "exit");
  const browser = await chromium.connectOverCDP(transportOver(child.stdio[3] as Writable, child.stdio[4] as Readable));
  const [context] = browser.contexts();
  const page = context.pages()[0] ?? (await context.waitForEvent("page"));
  page.setDefaultTimeout(240_000);
  const pageErrors: string[] = [];
  page.on("pageerror", (error) => pageErrors.push(error.stack ?? error.message));
  return {
    page,
    pageErrors,
    button: (name: string | RegExp) => page.getByRole("button", { name, exact: true }),
    section: (name: string) => page.getByRole("region", { name, exact: true }),
    /** Closes the window, and gives the exit code once every process has ended. */
    async close() {
      await page.close({ runBeforeUnload: true }).catch(() => undefined);
      return (await exited)[0];
    },
  };
}
