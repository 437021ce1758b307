<script lang="ts">
  import { IDENTITY } from "../../core/geometry/affine.ts";
  import { gridCentre, spacingMm } from "../../core/geometry/grid.ts";
  import { add, scale } from "../../core/geometry/vector.ts";
  import type { Mask, Volume } from "../../core/image/volume.ts";
  import { sideLetter } from "../../core/imaging/planes.ts";
  import { display } from "../state/display.svelte.ts";
  import type { Navigation } from "../state/navigation.svelte.ts";
  import { eyeOf, project } from "./orbit.ts";
  import { brainShell, drawShells, tumourShells, type Shell } from "./shells.ts";

  /** The surface waits for a pause in the editing, so that it never slows a stroke. */
  const SETTLE_MS = 150;
  const DIRECTIONS = IDENTITY.axes.flatMap((axis) => [axis, scale(axis, -1)]);

  let { navigation, brain, labels }: { navigation: Navigation; brain: Mask; labels?: Volume<Uint8Array> } = $props();

  let tumour = $state.raw<readonly Shell[]>([]);
  const around = $derived(brainShell(brain));
  const sideMm = $derived(1.02 * Math.max(...brain.grid.size) * spacingMm(brain.grid)[0]);
  const eye = $derived(eyeOf(navigation.orbit, gridCentre(brain.grid)));

  $effect(() => {
    const [volume, colours] = [labels, display.shownColours];
    const timer = setTimeout(() => (tumour = volume ? tumourShells(volume, colours) : []), SETTLE_MS);
    return () => clearTimeout(timer);
  });

  const inPercent = (mm: number): string => `${50 + (100 * mm) / sideMm}%`;

  function turn({ buttons, movementX, movementY }: PointerEvent): void {
    if (buttons === 1) navigation.turn(-movementX / 2, movementY / 2);
  }
</script>

<div
  class="view"
  role="img"
  aria-label="3-D view of the tumour in the brain"
  onpointerdown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
  onpointermove={turn}
  ondblclick={() => navigation.toggleEnlarged("surface")}
>
  <div class="square">
    <canvas {@attach (canvas) => drawShells(canvas, [...tumour, ...around], eye, sideMm)}></canvas>
    {#each DIRECTIONS as direction (direction)}
      {const [x, y, away] = $derived(project(eye, add(eye.centre, scale(direction, 0.47 * sideMm))))}
      {#if Math.abs(away) < 0.3 * sideMm}
        <b style:left={inPercent(x)} style:top={inPercent(y)} data-testid="mark-{sideLetter(direction)}">
          {sideLetter(direction)}
        </b>
      {/if}
    {/each}
    {#if display.crosshair}
      {const [x, y] = $derived(project(eye, navigation.cursor))}
      <i style:left={inPercent(x)} style:top={inPercent(y)}></i>
    {/if}
  </div>
  <p class="quiet">Drag to turn</p>
</div>

<style>
  .view {
    position: relative;
    container-type: size;
    display: grid;
    place-content: center;
    background: black;
    cursor: grab;
    touch-action: none;
  }
  .square {
    position: relative;
    width: 100cqmin;
    height: 100cqmin;
  }
  canvas {
    width: 100%;
    height: 100%;
  }
  b,
  i {
    position: absolute;
    font-weight: 600;
    translate: -50% -50%;
  }
  i {
    width: 7px;
    height: 7px;
    border: 1px solid black;
    border-radius: 50%;
    background: var(--accent);
  }
  p {
    position: absolute;
    inset: auto auto 6px 9px;
    font-size: 11px;
  }
</style>
