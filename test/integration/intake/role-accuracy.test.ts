import { expect, test } from "vitest";
import { measureRoles } from "../../support/role-accuracy.ts";
import { describeWithData } from "../../support/shared-data.ts";

describeWithData("roles from real series descriptions", () => {
  test.each([
    ["tuning", false],
    ["held-out", true],
  ])("meet their targets on the %s part", (name, heldOut) => {
    const figures = measureRoles(heldOut);
    console.info(name, figures);
    const rate = ({ count, of }: { count: number; of: number }) => count / of;
    expect(rate(figures.weightingRight)).toBeGreaterThanOrEqual(0.95);
    expect(rate(figures.contrastRight)).toBeGreaterThanOrEqual(0.9);
    expect(rate(figures.confidentlyWrong)).toBeLessThan(0.02);
  });
});
