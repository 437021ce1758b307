<script lang="ts">
  import { devicePixelRatio } from "svelte/reactivity/window";
  import type { Plane } from "../../core/geometry/grid.ts";
  import { fitCanvas, SliceViewport } from "../cornerstone/slice-viewport.ts";
  import { drawMarking, type Marking } from "../imaging/markings.ts";
  import { slicePicture, type Picture } from "../imaging/picture.ts";
  import { depthAxis } from "../imaging/planes.ts";
  import type { Navigation } from "../state/navigation.svelte.ts";
  import { countNotches, followDrag, gestureFor, type Gesture } from "./tools.ts";
  import ViewLabels, { type Drawn } from "./ViewLabels.svelte";

  interface Props {
    plane: Plane;
    picture: Picture;
    markings: readonly Marking[];
    navigation: Navigation;
    /** One of many small views. */
    overview?: boolean;
    gesture?: Gesture;
    ondblclick: () => void;
  }
  let { plane, picture, markings, navigation, overview = false, gesture, ondblclick }: Props = $props();

  let viewport = $state.raw<SliceViewport>();
  let overlay: HTMLCanvasElement;
  let width = $state(0);
  let height = $state(0);
  let drawn = $state.raw<Drawn>();

  const depthMm = $derived(navigation.cursor[depthAxis(plane)]);
  const slice = $derived(slicePicture(picture, plane, depthMm, overview));
  const pixelsPerMm = $derived(navigation.pixelsPerMm(plane, width, height));
  const notchesOf = countNotches();
  let drawOver = (): void => undefined;

  function attach(element: HTMLDivElement): () => void {
    const made = new SliceViewport(element, () => drawOver());
    viewport = made;
    return () => made.destroy();
  }

  $effect(() => {
    if (!viewport || width === 0 || height === 0) return;
    const [shown, marks, { cursor, centre }, at] = [viewport, markings, navigation, { plane, depthMm }];
    const pixelRatio = devicePixelRatio.current ?? 1;
    shown.show({ slice, greyWindow: navigation.greyWindow(picture.role), centre, pixelsPerMm });
    // In the same frame as the image, and from the same state.
    drawOver = () => {
      fitCanvas(overlay);
      const context = overlay.getContext("2d") as CanvasRenderingContext2D;
      context.reset();
      context.scale(pixelRatio, pixelRatio);
      for (const marking of marks) drawMarking(context, marking, at, shown.toCanvas);
      drawn = { ...shown.screenDirections(), crosshair: shown.toCanvas(cursor), depthMm: at.depthMm, pixelsPerMm };
    };
  });

  function press(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (!viewport || !drawn) return;
    const act = gestureFor(event, gesture);
    followDrag(event, event.currentTarget, viewport.toPatient, (stroke) =>
      act(stroke, { navigation, role: picture.role }),
    );
  }

  function turnWheel(event: WheelEvent): void {
    const notches = notchesOf(event);
    if (event.ctrlKey) navigation.zoomBy(1.15 ** -notches);
    else if (notches !== 0) navigation.scroll(plane, -notches);
  }
</script>

<div
  class="view"
  role="img"
  aria-label="{plane} view of {picture.title}"
  bind:clientWidth={width}
  bind:clientHeight={height}
  onpointerenter={() => (navigation.activePlane = plane)}
  onpointerdown={press}
  onwheel={turnWheel}
  {ondblclick}
>
  <div class="layer" {@attach attach}></div>
  <canvas class="layer" bind:this={overlay}></canvas>
  {#if drawn}<ViewLabels {plane} {picture} {drawn} {overview} />{/if}
</div>

<style>
  .view {
    position: relative;
    overflow: hidden;
    background: black;
    cursor: crosshair;
  }
  .layer {
    position: absolute;
    width: 100%;
    height: 100%;
    outline: none;
  }
</style>
