// Measures alignStudy: `npx node test/bench/align.ts demo|fine|aligned|validation`. See docs/alignment.md.
import { join } from "node:path";
import { chain, IDENTITY, invert } from "../../src/core/geometry/affine.ts";
import type { Volume } from "../../src/core/image/volume.ts";
import { mapRoles, roleEntries, type ByRole } from "../../src/core/roles.ts";
import { scoreLabels } from "../../src/core/score.ts";
import { scanPhantom, strippedPhantom } from "../../src/main/demo/acquire.ts";
import { makePhantom } from "../../src/main/demo/phantom.ts";
import { PROTOCOLS } from "../../src/main/demo/protocols.ts";
import { openNetworks } from "../../src/main/pipeline/networks/index.ts";
import { segmentTumour } from "../../src/main/pipeline/tumour/index.ts";
import { align, moveAndCut, moved, registrationErrorsMm } from "../support/alignment.ts";
import { caseNames, readCase, VALIDATION } from "../support/cases.ts";
import { timed } from "./timing.ts";

const FINE = { plane: "axial", size: [512, 512, 300], spacingMm: [0.47, 0.47, 0.6] } as const;

const listErrors = (errors: ByRole<number>) =>
  roleEntries(errors)
    .flatMap(([role, mm]) => (role === "t1c" ? [] : [mm.toFixed(2)]))
    .join(" / ");

async function timeAlign(volumes: ByRole<Volume>) {
  const heldBytes = process.memoryUsage.rss();
  const { value, ms, cpuMs } = await timed(() => align(volumes));
  const memory = `${Math.round(heldBytes / 2 ** 20)} MB before, ${process.resourceUsage().maxRSS >> 10} MB at the peak`;
  console.log(`${(ms / 1e3).toFixed(2)} s, ${(cpuMs / 1e3).toFixed(2)} s of CPU, ${memory}`);
  return value.alignment;
}

async function timePhantom(kind: string) {
  const phantom = makePhantom();
  if (kind === "aligned") return void (await timeAlign(strippedPhantom(phantom)));
  const { toReference } = await timeAlign(
    mapRoles(PROTOCOLS, (_, role) => scanPhantom(phantom, role, kind === "fine" ? FINE : {})),
  );
  const motions = mapRoles(PROTOCOLS, ({ motion }) => motion);
  console.log(
    `Worst error, T1 / T2 / FLAIR: ${listErrors(registrationErrorsMm(phantom.brain, motions, toReference))} mm`,
  );
}

async function scoreValidation() {
  const networks = await openNetworks({ provider: "cpu" });
  const wholeDice = async ({ sequences, alignment }: Awaited<ReturnType<typeof align>>, truth: Volume<Uint8Array>) => {
    const { labels } = await segmentTumour(sequences, alignment.brain, networks, { onProgress() {} });
    return scoreLabels(labels, truth).whole.dice?.toFixed(3);
  };
  for (const [seed, name] of (await caseNames()).entries()) {
    const { images, labels } = await readCase(join(VALIDATION, name));
    const { motions, volumes } = moveAndCut(images, seed + 1);
    const still = mapRoles(images, () => IDENTITY);
    const placements = mapRoles(still, (toReference) => ({ toReference, refine: true }));
    const own = (await align(images, { placements })).alignment.toReference;
    const result = await align(volumes);
    const { toReference, findings } = result.alignment;
    const fromOwn = mapRoles(own, (offset, role) => chain(invert(offset), motions[role]!));
    console.log(name, {
      publishedOffsetMm: listErrors(registrationErrorsMm(images.t1c, still, own)),
      errorFromPublishedMm: listErrors(registrationErrorsMm(images.t1c, motions, toReference)),
      errorFromRegisteredMm: listErrors(registrationErrorsMm(images.t1c, fromOwn, toReference)),
      dice: `${await wholeDice(await align(images), labels)} to ${await wholeDice(result, moved(labels, motions.t1c!))}`,
      findings: findings.map(({ message }) => message),
    });
  }
}

const kind = process.argv[2] ?? "demo";
await (kind === "validation" ? scoreValidation() : timePhantom(kind));
