import { execFileSync } from "node:child_process";

/** What ADMesh makes of an STL file: its volume and bounds, and how many things it had to mend. */
export function admesh(path: string) {
  const text = execFileSync("admesh", [path], { encoding: "utf8" });
  const figure = (name: string) => Number(new RegExp(`${name} *[:=] *(-?[\\d.]+)`).exec(text)![1]);
  const faults = ["Total disconnected facets", "Degenerate facets", "Edges fixed", "Facets removed", "Facets added"];
  return {
    volumeMl: figure("Volume") / 1000,
    parts: figure("Number of parts"),
    least: ["X", "Y", "Z"].map((axis) => figure(`Min ${axis}`)),
    most: ["X", "Y", "Z"].map((axis) => figure(`Max ${axis}`)),
    faults: [...faults, "Facets reversed", "Backwards edges", "Normals fixed"].filter((name) => figure(name) > 0),
  };
}
