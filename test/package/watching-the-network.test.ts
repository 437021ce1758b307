import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { confinedUsers, describeBuilt } from "./support/built.ts";
import { leaksIn, OWN_ADDRESS } from "./support/confine.ts";

const newUser = confinedUsers();

/** Runs a script in a worker thread of a child process, as deep as the product's own work lies. */
async function traceOf(script: string) {
  const user = newUser();
  const node = join(user.home, "node");
  copyFileSync(process.execPath, node);
  const inWorker = `new worker_threads.Worker(${JSON.stringify(script)}, { eval: true })`;
  const { stdout, stderr } = await user.run(["sh", "-c", '"$0" -e "$1"; id -u', node, inWorker]);
  expect(stderr).toBe("");
  expect(stdout).toMatch(/^[1-9]\d*\n$/);
  return user.trace();
}

const connectTo = (host: string) => `
  const net = require("net");
  const server = net.createServer((socket) => socket.end(() => server.close()));
  server.listen(4242, "${host}", () => net.connect(4242, "${host}").resume());`;

// Every control talks to a server of its own, inside the namespace that the test makes.
describeBuilt("the detector of the offline tests", () => {
  test("sees a connection on loopback, and lets it pass", async () => {
    const trace = await traceOf(connectTo("127.0.0.1"));
    expect(trace).toContain("htons(4242)");
    expect(leaksIn(trace)).toEqual([]);
  });

  test("reports a connection to any other address", async () => {
    expect(leaksIn(await traceOf(connectTo(OWN_ADDRESS)))).toEqual([expect.stringContaining(OWN_ADDRESS)]);
  });

  test("reports a datagram that is sent without connecting", async () => {
    const trace = await traceOf(`
      const socket = require("dgram").createSocket("udp4").on("message", () => socket.close());
      socket.bind(4242, "${OWN_ADDRESS}", () => socket.send("hello", 4242, "${OWN_ADDRESS}"));`);
    expect(leaksIn(trace)).toEqual([expect.stringContaining(OWN_ADDRESS)]);
  });

  test("reports a name look-up, even one that asks a resolver on loopback", async () => {
    const trace = await traceOf(`
      const resolver = new (require("dns").Resolver)({ tries: 1 });
      resolver.setServers(["127.0.0.1"]);
      resolver.resolve4("control.test", () => {});`);
    expect(leaksIn(trace)).toContainEqual(expect.stringContaining("htons(53)"));
  });
});
