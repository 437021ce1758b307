import { expect, it } from "vitest";
import { findIslands } from "../../../src/core/image/islands.ts";
import { ROLES } from "../../../src/core/roles.ts";
import { measureVolumes } from "../../../src/core/volumes.ts";
import { TUMOURS } from "../../../src/main/demo/paint-tumour.ts";
import { makePhantom } from "../../../src/main/demo/phantom.ts";
import { centreOfMass } from "../../support/cases.ts";

it("has a large tumour of about 300 mL, on the right and within the brain", () => {
  const { labels, brain } = makePhantom({ tumours: TUMOURS.large });
  expect(Math.abs(Number(measureVolumes(labels, ROLES).whole) - 300)).toBeLessThan(15);
  expect(centreOfMass(labels)[0]).toBeLessThan(-10);
  expect(labels.data.some((label, i) => label > 0 && brain.data[i] === 0)).toBe(false);
});

it("has three separate lesions when multifocal", () => {
  const { labels } = makePhantom({ seed: 2, tumours: TUMOURS.multifocal });
  expect(findIslands(labels.data, labels.grid.size).filter(({ indices }) => indices.length > 500)).toHaveLength(3);
});
