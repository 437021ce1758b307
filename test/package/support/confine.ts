import { spawn, spawnSync, type StdioOptions } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";

const IS_ROOT = process.getuid?.() === 0;
const PATH = "/usr/sbin:/usr/bin:/sbin:/bin";

/** The namespace's own address, from the range that is kept for documentation. */
export const OWN_ADDRESS = "192.0.2.2";

/** A cable to nowhere, with a default route: programs believe that they are online, and nothing can leave. */
const NETWORK = [
  "ip link set lo up",
  "ip link add near type veth peer name far",
  `ip address add ${OWN_ADDRESS}/24 dev near`,
  "ip link set near up",
  "ip link set far up",
  "ip route add default via 192.0.2.1",
].join(" && ");

/** The arguments of `unshare` that run the arguments after them in that network. */
export const ISOLATED = [
  ...(IS_ROOT ? [] : ["--map-current-user", "--keep-caps"]),
  ...["--net", "sh", "-c", `export PATH="$PATH:${PATH}"; ${NETWORK} && exec "$@"`, "sh"],
];

const AS_A_USER = [
  ...["setpriv", "--inh-caps=-all", "--ambient-caps=-all"],
  ...(IS_ROOT ? ["--reuid=65534", "--regid=65534", "--clear-groups"] : []),
];

const TRACED = [
  "strace",
  "-f",
  "--seccomp-bpf",
  "-qq",
  "-e",
  "trace=connect,sendto,sendmsg,sendmmsg",
  "-e",
  "signal=none",
];

export function whyNotConfined() {
  const tools = ["strace", "cupsd", "xdotool", "Xvfb", "dpkg-deb", "pdftotext", "dcmcjpeg", "desktop-file-validate"];
  const check = ["sh", "-c", `for tool in ${tools.join(" ")}; do command -v $tool || exit; done`];
  if (spawnSync("unshare", [...ISOLATED, ...check]).status === 0) return undefined;
  return `They need Linux with network namespaces, iproute2, and ${tools.join(", ")}.`;
}

/** The traced calls that name an address beyond loopback, a name server's port, or a local resolver's socket. */
export const leaksIn = (trace: string) =>
  trace.split("\n").filter((call) => {
    const addresses = [...call.matchAll(/(?:inet_addr\(|inet_pton\(AF_INET6, )"([^"]+)"/g)];
    const isOutward = addresses.some(([, address]) => !/^(::1$|(::ffff:)?127\.)/.test(address));
    return isOutward || /_port=htons\((53|853|5353|5355)\)|sun_path="[^"]*(systemd\/resolve|avahi)/.test(call);
  });

/** A user who is not root, with an empty home, whose programs are traced inside a network of their own. */
export function confinedUser() {
  const home = mkdtempSync(join(tmpdir(), "gliometer-home-"));
  chmodSync(home, 0o777);
  const traces: string[] = [];

  function start(command: string[], env: NodeJS.ProcessEnv = {}, stdio: StdioOptions = "pipe") {
    const trace = join(home, `.trace-${traces.length}`);
    traces.push(trace);
    return spawn("unshare", [...ISOLATED, ...AS_A_USER, ...TRACED, "-o", trace, ...command], {
      cwd: home,
      env: { PATH, HOME: home, LANG: "C.UTF-8", ...env },
      stdio,
    });
  }

  return {
    home,
    start,
    async run(command: string[], env?: NodeJS.ProcessEnv) {
      const child = start(command, env);
      const [stdout, stderr, [code]] = await Promise.all([
        text(child.stdout!),
        text(child.stderr!),
        once(child, "exit"),
      ]);
      return { code, stdout, stderr };
    },
    /** Everything that this user's programs, their children and their threads have connected or sent to. */
    trace: () => traces.map((trace) => readFileSync(trace, "utf8")).join(""),
    remove: () => rmSync(home, { recursive: true, force: true }),
  };
}
