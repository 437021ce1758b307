import { describe, expect, it } from "vitest";
import { chain, IDENTITY, invert, rigidMotion } from "../../../src/core/geometry/affine.ts";
import { resampleNearest } from "../../../src/core/image/resample-nearest.ts";
import { resample } from "../../../src/core/image/resample.ts";
import type { Mask } from "../../../src/core/image/volume.ts";
import { scanPhantom, strippedPhantom } from "../../../src/main/demo/acquire.ts";
import { makePhantom } from "../../../src/main/demo/phantom.ts";
import { PROTOCOLS } from "../../../src/main/demo/protocols.ts";
import { seededRandom } from "../../../src/main/demo/random.ts";
import { maskVolumeMl } from "../../../src/main/pipeline/align/masks.ts";
import { align, moved, worstErrorMm } from "../../support/alignment.ts";

// The tumour reaches the surface of the brain.
const phantom = makePhantom({ tumours: [{ centre: [-48, 10, 30], coreRadiusMm: 20, oedemaMm: 5 }] });
const t1c = scanPhantom(phantom, "t1c");
const t2 = scanPhantom(phantom, "t2");
const truth = invert(PROTOCOLS.t2.motion);
const thick = (slices: number, z: number) =>
  ({ size: [192, 232, slices], spacingMm: [1, 1, 5], centre: [0, 0, z], tiltDegrees: 0 }) as const;

function shareInside({ grid, data }: Mask, brain: Mask) {
  const inside = resampleNearest(brain, grid, Uint8Array).data;
  return data.filter((value, i) => value && inside[i]).length / data.filter(Boolean).length;
}

describe("a raw study", () => {
  it("is registered from another frame of reference, and keeps a tumour at the surface in its brain", async () => {
    const away = rigidMotion([0.6, 0, 0.8], 25, [0, 0, 0], [700, -300, 450]);
    const { alignment, sequences } = await align({ t1c, t2: moved(t2, away) });
    expect(alignment).toMatchObject({ reference: "t1c", asGiven: false, findings: [] });
    expect(worstErrorMm(phantom.brain, chain(away, alignment.toReference.t2!), truth)).toBeLessThan(0.5);
    expect(shareInside(phantom.labels, alignment.brain)).toBeGreaterThan(0.995);
    expect(shareInside(phantom.brain, alignment.brain)).toBeGreaterThan(0.99);
    expect(shareInside(alignment.brain, phantom.brain)).toBeGreaterThan(0.85);
    expect(sequences.t2!.grid).toEqual(alignment.brain.grid);
    expect(sequences.t2!.data.some(Number.isNaN)).toBe(true);
  });

  it("may mix a skull-stripped series with a whole head", async () => {
    const { alignment } = await align({ t1c: strippedPhantom(phantom).t1c, t2 });
    expect(alignment.findings).toEqual([]);
    expect(worstErrorMm(phantom.brain, alignment.toReference.t2!, truth)).toBeLessThan(1);
  });
});

describe("findings", () => {
  const findingsOf = async (volumes: Parameters<typeof align>[0]) => (await align(volumes)).alignment.findings;

  it("only note 5 mm stacks that miss a little of the brain", async () => {
    const findings = await findingsOf({
      t1c: scanPhantom(phantom, "t1c", thick(24, 0)),
      t2: scanPhantom(phantom, "t2", thick(26, 28)),
    });
    expect(findings).toMatchObject([
      { check: "coverage", role: "t1c", stops: false },
      { check: "coverage", role: "t2", stops: false },
    ]);
  });

  it("stop at series that cover part of the brain", async () => {
    const findings = await findingsOf({
      t1c,
      t2: scanPhantom(phantom, "t2", thick(18, 50)),
      flair: scanPhantom(phantom, "flair", thick(8, 0)),
    });
    expect(findings).toMatchObject([
      {
        check: "coverage",
        role: "t2",
        stops: true,
        message: expect.stringMatching(/T2 series covers only part.*about \d\d%/),
      },
      { check: "coverage", role: "flair", stops: true, message: expect.stringContaining("span 40 mm") },
    ]);
  });

  it("take padding with zeros for missing data, but not ventricles that are 0", async () => {
    const padded = resample(scanPhantom(phantom, "t2", thick(18, 50)), t1c.grid);
    const flair = scanPhantom(phantom, "flair");
    const findings = await findingsOf({
      t1c,
      t2: padded,
      flair: { ...flair, data: flair.data.map((value) => (value < 120 ? 0 : value)) },
    });
    expect(findings).toMatchObject([{ check: "coverage", role: "t2", stops: true }]);
  });

  it("stop at a reference that covers part of the brain", async () => {
    const findings = await findingsOf({ t1c: scanPhantom(phantom, "t1c", thick(22, -15)), t2 });
    expect(findings).toMatchObject([{ check: "coverage", role: "t1c", stops: true }]);
  });

  const random = seededRandom(1);
  const filled = (valueOf: (inBrain: number) => number) => ({
    grid: phantom.brain.grid,
    data: Float32Array.from(phantom.brain.data, valueOf),
  });

  it.each([
    ["a bottle of water", () => filled((inside) => 500 * inside + 30 * random())],
    ["noise", () => filled(() => 100 * random())],
    ["an empty image", () => filled(() => 0)],
  ])("stop at a reference that is %s", async (_, make) => {
    expect(await findingsOf({ t1c: make(), t2 })).toMatchObject([
      { check: "brain", role: "t1c", stops: true, message: expect.stringContaining("does not seem to show a head") },
    ]);
  });

  it("stop at series that cannot be registered, and suspect the reference when none can", async () => {
    const findings = await findingsOf({
      t1c,
      t2: filled(() => 0),
      flair: filled((inside) => 500 * inside + 30 * random()),
    });
    expect(findings).toMatchObject(
      ["t1c", "t2", "flair"].map((role) => ({ check: "registration", role, stops: true })),
    );
  });
});

describe("corrections", () => {
  const askew = chain(truth, rigidMotion([0, 0, 1], 8, [0, 0, 0], [9, -6, 0]));

  it("use the reader's position as it is, with a note if it matches poorly", async () => {
    const { alignment } = await align({ t1c, t2 }, { placements: { t2: { toReference: askew, refine: false } } });
    expect(alignment.toReference.t2).toEqual(askew);
    expect(alignment.findings.filter(({ stops }) => stops)).toEqual([]);
    expect(alignment.findings[0]).toMatchObject({ check: "registration", role: "t2" });
  });

  it("register from the reader's position, even for a series that lies upside down", async () => {
    const over = rigidMotion([0, 1, 0], 180, [0, 0, 0]);
    const placements = { t2: { toReference: chain(invert(over), askew), refine: true } };
    const { alignment } = await align({ t1c, t2: moved(t2, over) }, { placements });
    expect(alignment.findings).toEqual([]);
    expect(worstErrorMm(phantom.brain, chain(over, alignment.toReference.t2!), truth)).toBeLessThan(0.5);
  });

  it("move a series of a study that came aligned", async () => {
    const toReference = { ...IDENTITY, origin: [1, 0, 0] } as const;
    const { t1c, t2 } = strippedPhantom(phantom);
    const { alignment } = await align({ t1c, t2 }, { placements: { t2: { toReference, refine: false } } });
    expect(alignment).toMatchObject({ asGiven: false, toReference: { t2: toReference } });
  });

  it("extend the brain by the reader's margin", async () => {
    const placements = { t2: { toReference: truth, refine: false } };
    const { brain } = (await align({ t1c, t2 }, { placements })).alignment;
    const wider = (await align({ t1c, t2 }, { placements, brainMarginMm: 4 })).alignment.brain;
    expect(shareInside(brain, wider)).toBe(1);
    // A brain's surface is about 700 cm².
    expect((maskVolumeMl(wider) - maskVolumeMl(brain)) / (0.4 * 700)).toBeCloseTo(1, 0.5);
  });
});
