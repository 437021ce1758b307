import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { distance, type Vec3 } from "../../src/core/geometry/vector.ts";
import { LABEL } from "../../src/core/labels.ts";
import { formatVolume, measureVolumes } from "../../src/core/volumes.ts";
import { CENTRE, HOLE, ringedCase, SECOND, SPECK } from "../support/ringed-case.ts";
import { scratchFolders } from "../support/scratch.ts";
import { openSavedCase, reopen } from "./support/cases.ts";
import { changesBy, handOn, PLANES, pressKeys, type OpenCase } from "./support/drawing.ts";
import { crosshairMm, volumesShown } from "./support/screen.ts";

const newFolder = scratchFolders();
let open: OpenCase;
const keys = (...pressed: string[]) => pressKeys(open.app, ...pressed);
const byKeys = (...pressed: string[]) => changesBy(open, () => keys(...pressed));
const row = (id: number) => open.app.page.getByRole("listitem", { name: `Lesion ${id}` });
const statuses = ({ lesions }: { lesions: readonly { status: string }[] }) => lesions.map(({ status }) => status);

/** The voxels of a ball of radius 6. */
const SECOND_VOXELS = 925;

beforeAll(async () => void (open = await openSavedCase(newFolder(), ringedCase().made)));
afterAll(() => open.app.close());
beforeEach(() => open.app.button(/^Lesion 1/).click());

test("keys step through the lesions and the disagreement, and accepting clears a review mark", async () => {
  expect(await row(2).innerText()).toMatch(/Found by IResUnet3\+ only/);
  await keys("ArrowRight");
  expect(distance((await crosshairMm(open.app)) as unknown as Vec3, SECOND)).toBeLessThan(2);
  await keys("d", "n");
  expect(await crosshairMm(open.app)).toEqual(SPECK);

  const accepted = await changesBy(open, async () => {
    await keys("Shift+N", "a");
    expect(await row(2).innerText()).toMatch(/^Lesion 2\s+Accepted\s+0.93 mL\s+Accept/);
  });
  expect([accepted.changes, statuses(accepted)]).toEqual([[], ["unreviewed", "accepted", "unreviewed"]]);
});

test("the first lesion stays in sight under the longest list of a tool's options", async () => {
  await keys("Shift+B");
  await open.app.page.getByLabel("Brightest value").waitFor();
  const [lesion, panel] = await Promise.all([row(1), open.app.page.locator(".panel")].map((one) => one.boundingBox()));
  await keys("Escape");
  expect(lesion!.y + lesion!.height).toBeLessThan(panel!.y + panel!.height);
});

test("a lesion is rejected, brought back or relabelled in one step each", async () => {
  const rejected = await changesBy(open, async () => {
    await keys("ArrowRight", "d");
    expect(await open.app.section("Lesions").innerText()).toContain("disagreement: 1 of 1");
    await keys("Delete");
    expect(await open.app.section("Lesions").innerText()).toContain("disagreement: none left");
  });
  expect([rejected.names, rejected.changes.length]).toEqual([["Reject lesion 2"], SECOND_VOXELS]);
  expect(rejected.changes.every(({ point, after }) => after === 0 && distance(point, SECOND) <= 6)).toBe(true);
  expect(statuses(rejected)).toEqual(["unreviewed", "rejected", "unreviewed"]);

  const back = await changesBy(open, async () => {
    await open.app.button("Reject").click();
    await open.app.button("Bring it back").click();
  });
  expect([back.names, back.changes, statuses(back)[1]]).toEqual([
    ["Reject lesion 2", "Revert lesion 2"],
    [],
    "unreviewed",
  ]);

  const cavity = await changesBy(open, async () => {
    const before = await volumesShown(open.app);
    await keys("Control+4", "Shift+A");
    const after = await volumesShown(open.app);
    expect(after["Resection cavity"]).toBe("0.93 mL");
    expect(parseFloat(before["Whole tumour"]) - parseFloat(after["Whole tumour"])).toBeCloseTo(0.93, 0);
  });
  expect(cavity.changes.filter(({ after }) => after === LABEL.cavity).length).toBe(SECOND_VOXELS);
});

test("filling, removing islands and smoothing work from the keyboard, and a discarded preview changes nothing", async () => {
  expect((await byKeys("Control+3", "Shift+H", "Enter")).changes).toEqual([{ point: HOLE, before: 0, after: 2 }]);
  const { changes } = await byKeys("Shift+I", "Enter");
  expect([changes.length, changes.every(({ point }) => distance(point, SPECK) <= 2)]).toEqual([33, true]);
  const smoothed = await byKeys("Shift+S", "Enter");
  expect(smoothed.changes).toContainEqual({ point: HOLE, before: 0, after: 2 });
  expect(smoothed.changes).toContainEqual({ point: [CENTRE[0] + 23, CENTRE[1], CENTRE[2]], before: 2, after: 0 });
  expect((await byKeys("Shift+S", "]", "Escape", "Enter")).names).toEqual([]);
});

test("a lock and 'paints over' hold a stroke back, Escape gives one up, and Alt moves the crosshair instead", async () => {
  const hand = await handOn(open.app, "axial");
  const across = async () => {
    const { changes } = await changesBy(open, () =>
      hand.draw([
        [0, 0],
        [35, 0],
      ]),
    );
    return [...new Set(changes.map(({ before }) => before))].sort();
  };
  await keys("b", "Control+1", "Shift+L", "Control+4");
  expect(await across()).toEqual([0, LABEL.necrosis, LABEL.oedema]);
  await open.app.page.getByLabel("Paints over").selectOption("T2/FLAIR abnormality");
  expect(await across()).toEqual([LABEL.oedema]);
  await open.app.page.getByLabel("Paints over").selectOption("Any label");
  await open.app.button("Lock Enhancing tumour").click();

  const givenUp = await changesBy(open, async () => {
    await hand.moveTo([0, 0]);
    await open.app.page.mouse.down();
    await keys("Escape");
    await hand.moveTo([9, 9]);
    await open.app.page.mouse.up();
  });
  expect(givenUp.names).toEqual([]);
  expect((await changesBy(open, () => hand.draw([[3, -5]], "Alt"))).names).toEqual([]);
  expect(await crosshairMm(open.app)).toEqual([CENTRE[0] + 3, CENTRE[1] - 5, CENTRE[2]]);
});

test.each(PLANES)("'Segment here' puts back what was cut out of a box, and nothing outside it: %s", async (plane) => {
  const hand = await handOn(open.app, plane);
  const first = await open.saved();
  await keys("Delete", "Shift+G");
  const { changes, names } = await changesBy(open, async () => {
    await hand.draw([
      [-20, -20],
      [0, 20],
    ]);
    await open.app.page.getByText(/^Preview: adds/).waitFor();
    await open.app.page.getByText(/^Running the networks/).waitFor({ state: "detached" });
    const previewedMl = async () => parseFloat((await open.app.page.getByText(/^Preview/).innerText()).slice(14));
    const usual = await previewedMl();
    await keys(...Array<string>(9).fill("]"));
    expect(await previewedMl()).toBeGreaterThan(usual);
    await keys(...Array<string>(9).fill("["));
    await open.app.button("Apply").click();
  });
  expect(names).toEqual(["Segment here"]);
  expect(changes.filter(({ after }) => after === LABEL.enhancing).length).toBeGreaterThan(2000);
  const offsets = changes.map(({ point }) => hand.offsetOf(point));
  expect(offsets.filter(([x, y, z]) => x < -20 || x > 0 || Math.abs(y) > 20 || Math.abs(z) > 15)).toEqual([]);
  await keys("Control+z");
  expect(Buffer.compare((await open.saved()).labels.data, first.labels.data)).toBe(0);
});

test("Escape during 'Segment here' ends its engine, drops the preview and changes nothing", async () => {
  const { app } = open;
  const hand = await handOn(app, "axial");
  const runners = () => app.engines("segmentation");
  const { names } = await changesBy(open, async () => {
    await keys("Shift+G");
    await hand.draw([
      [-40, -40],
      [40, 40],
    ]);
    await expect.poll(runners, { timeout: 30_000, interval: 10 }).toHaveLength(1);
    expect(await app.section("Edit").innerText()).toContain("Running the networks");
    await keys("Escape");
    expect(await app.section("Edit").innerText()).not.toMatch(/Running the networks|Preview/);
    await expect.poll(runners, { timeout: 30_000 }).toEqual([]);
    await keys("Enter");
  });
  expect(names).toEqual([]);
  expect(await app.page.getByRole("alert").count()).toBe(0);
});

test("volumes follow a stroke; after reopening it can still be undone by name, compared and reverted", async () => {
  const { app } = open;
  await keys("e", "j", "]", "]", "]");
  await (
    await handOn(app, "axial")
  ).draw([
    [0, -30],
    [0, 30],
  ]);
  const { labels, segmentation } = await open.saved();
  const [now, model] = [labels, segmentation.labels].map((each) =>
    formatVolume(measureVolumes(each, segmentation.roles).whole),
  );
  expect(now).not.toBe(model);
  expect((await volumesShown(app))["Whole tumour"]).toBe(now);

  await keys("Control+w");
  await reopen(app, "Phantom, Saved");
  await app.button("Undo: Eraser (Ctrl+Z)").click();
  expect((await volumesShown(app))["Whole tumour"]).toBe(model);
  await app.button("Redo: Eraser (Ctrl+Y)").click();
  await keys("Shift+C");
  expect(await app.section("The model's result").innerText()).toContain(`Whole tumour\t${model}\t${now}`);
  await app.button("Revert everything").click();
  expect(Buffer.compare((await open.saved()).labels.data, segmentation.labels.data)).toBe(0);
  expect(app.pageErrors).toEqual([]);
});
