import { expect } from "vitest";
import type { Workstation } from "./launch.ts";

export type Rgb = readonly [number, number, number];
export interface Spot {
  x: number;
  y: number;
}

export const isGreen = ([r, g, b]: Rgb) => g > r + 25 && g > b + 20;
export const isYellow = ([r, g, b]: Rgb) => r > b + 40 && g > b + 40 && Math.abs(r - g) < 25;
export const isRed = ([r, g, b]: Rgb) => r > g + 40 && r > b + 40;
export const isOverlay = (colour: Rgb) => isGreen(colour) || isYellow(colour) || isRed(colour);
export const isBlue = ([r, , b]: Rgb) => b > r + 60;

export const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const middleOf = (spots: Spot[]) => ({ x: mean(spots.map(({ x }) => x)), y: mean(spots.map(({ y }) => y)) });

export const view = ({ page }: Workstation, plane: string) => page.getByRole("img", { name: `${plane} view` }).first();

export const settle = ({ page }: Workstation) =>
  page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))))");

/** What is really on the screen in one view. Spots are CSS pixels from its top left. */
export async function look(workstation: Workstation, plane: string) {
  await view(workstation, plane)
    .getByTestId(/^mark-/)
    .first()
    .waitFor();
  await settle(workstation);
  const png = await view(workstation, plane).screenshot({ scale: "css" });
  const { width, height, base64 } = await workstation.electron.evaluate(({ nativeImage }, png) => {
    const image = nativeImage.createFromDataURL(`data:image/png;base64,${png}`);
    return { ...image.getSize(), base64: image.toBitmap().toString("base64") };
  }, png.toString("base64"));
  const bgra = Buffer.from(base64, "base64");
  const colourAt = ({ x, y }: Spot): Rgb => {
    const i = 4 * (Math.round(y) * width + Math.round(x));
    return [bgra[i + 2], bgra[i + 1], bgra[i]];
  };
  const all = Array.from({ length: width * height }, (_, i) => ({ x: i % width, y: Math.floor(i / width) }));
  // The lettering lies along the edges.
  const inner = all.filter(({ x, y }) => x > 24 && y > 40 && x < width - 24 && y < height - 42);
  return {
    width,
    height,
    spots: (test: (colour: Rgb) => boolean) => inner.filter((spot) => test(colourAt(spot))),
    greyOf: (spots: Spot[] = inner) => mean(spots.map((spot) => colourAt(spot)[1])),
  };
}

export const marksOf = (workstation: Workstation, plane: string) =>
  Promise.all(
    ["left", "right", "top", "bottom"].map((edge) => view(workstation, plane).getByTestId(`mark-${edge}`).innerText()),
  );

/** The crosshair in LPS mm, as the three views' corners give it. */
export async function crosshairMm(workstation: Workstation) {
  await settle(workstation);
  return Promise.all(
    ["sagittal", "coronal", "axial"].map(async (plane) => {
      return Number((await view(workstation, plane).getByTestId("position").innerText()).split(" ").at(-2));
    }),
  );
}

export async function drag(workstation: Workstation, plane: string, by: Spot, button: "left" | "right" | "middle") {
  const { mouse } = workstation.page;
  const box = (await view(workstation, plane).boundingBox())!;
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await mouse.move(x, y);
  await mouse.down({ button });
  await mouse.move(x + by.x, y + by.y, { steps: 4 });
  await mouse.up({ button });
}

/** The rows of the volumes table, by region name. */
export async function volumesShown({ section }: Workstation): Promise<Record<string, string>> {
  await section("Volumes").or(section("No result")).waitFor();
  expect(await section("No result").allInnerTexts()).toEqual([]);
  const rows = await section("Volumes").getByRole("row").allInnerTexts();
  return Object.fromEntries(rows.map((row) => row.trim().split(/\s*\t\s*/)));
}
