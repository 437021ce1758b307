import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { programPath } from "../../src/main/paths.ts";

const OWN_PYTHON = programPath(".cache/python/bin/python");

/** Times MONAI's network, where a Python with MONAI is at hand: $PYTHON, or the one that .ci/run makes. */
export function timePeer(device: "cpu" | "cuda") {
  const python = process.env.PYTHON ?? (existsSync(OWN_PYTHON) ? OWN_PYTHON : "python3");
  const { status, stdout } = spawnSync(python, [programPath("test/bench/peer.py"), "--device", device]);
  if (status === 0) return JSON.parse(String(stdout));
  console.error("The peer was not timed. Set PYTHON to a Python that has PyTorch and MONAI.");
  return undefined;
}
