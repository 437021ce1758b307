import { expect, test } from "vitest";
import { LABEL } from "../../../src/core/labels.ts";
import { measureWholeCase, type Method } from "../../../src/core/measure/index.ts";
import { chooseViews } from "../../../src/core/report/key-views.ts";
import { drawn, measurableOf, sphere } from "../../support/measuring.ts";

test.each<[number, Method, string]>([
  [LABEL.enhancing, "enhancing", "t1c"],
  [LABEL.enhancing, "whole", "flair"],
  [LABEL.necrosis, "enhancing", "flair"],
  [LABEL.oedema, "enhancing", "flair"],
])("a lesion of label %d, measured as %s, is shown on %s", (label, method, role) => {
  const whole = measurableOf(drawn([[sphere([15, 0, 0], 14), label]]));
  const [large] = chooseViews({ current: whole.current, measures: measureWholeCase(whole, method) }, [0, 0, 0]);
  expect(large.map((view) => view.role)).toEqual([role, role, role]);
});
