<script lang="ts">
  import { devicePixelRatio } from "svelte/reactivity/window";
  import type { Plane } from "../../core/geometry/grid.ts";
  import { perAxis } from "../../core/geometry/vector.ts";
  import { SliceViewport } from "../cornerstone/slice-viewport.ts";
  import { drawMarking, type ScreenPoint } from "../imaging/markings.ts";
  import { slicePicture, type Picture } from "../../core/imaging/picture.ts";
  import { depthAxis } from "../../core/imaging/planes.ts";
  import { display } from "../state/display.svelte.ts";
  import Callipers from "./Callipers.svelte";
  import Corners from "./Corners.svelte";
  import Guides from "./Guides.svelte";
  import Layer from "./Layer.svelte";
  import { countNotches, followDrag, pointerOf } from "./pointer.ts";
  import type { Scene } from "./scene.ts";
  import { takeTurn } from "./take-turn.ts";
  import { toolForButton } from "./tools.ts";
  import type { Frame } from "./view-tool.ts";

  interface Props {
    plane: Plane;
    picture: Picture;
    scene: Scene;
    /** One of many small views. */
    overview?: boolean;
    onenlarge: () => void;
  }
  let { plane, picture, scene, overview = false, onenlarge }: Props = $props();

  type Mouse<E> = E & { currentTarget: HTMLElement };

  let viewport = $state.raw<SliceViewport>();
  let width = $state(0);
  let height = $state(0);
  let frame = $state.raw<Frame>();
  let hovered = $state.raw<ScreenPoint>();
  let onRendered = (): void => undefined;

  const { markings, tool } = $derived(scene);
  const { navigation } = $derived(scene.shown);
  const depthMm = $derived(navigation.cursor[depthAxis(plane)]);
  const slice = $derived(slicePicture(picture, plane, depthMm, overview));
  const pixelsPerMm = $derived(navigation.pixelsPerMm(plane, width, height));
  const pointer = $derived(hovered && frame?.toPatient(hovered));
  const notchesOf = countNotches();

  function attach(element: HTMLDivElement): () => void {
    let made: SliceViewport | undefined;
    void takeTurn().then(() => {
      if (element.isConnected) viewport = made = new SliceViewport(element, () => onRendered());
    });
    return () => made?.destroy();
  }

  $effect(() => {
    if (!viewport || width === 0 || height === 0 || !devicePixelRatio.current) return;
    const [shown, next] = [viewport, { plane, depthMm, picture, navigation, pixelsPerMm }];
    shown.show({ slice, greyWindow: navigation.greyWindow(picture), centre: navigation.centre, pixelsPerMm });
    const toPatient: Frame["toPatient"] = (screen) => {
      const point = shown.toPatient(screen);
      return perAxis((i) => (i === depthAxis(next.plane) ? next.depthMm : point[i]));
    };
    // The layers and lettering follow the frame, so they change in the same instant as the image.
    onRendered = () => (frame = { ...next, ...shown.screenDirections(), toCanvas: shown.toCanvas, toPatient });
  });

  function drawOverlay(context: CanvasRenderingContext2D, shown: Frame): void {
    for (const marking of markings) drawMarking(context, marking, shown);
    scene.annotate?.(context, shown);
  }

  function hover({ clientX, clientY, currentTarget }: Mouse<PointerEvent>): void {
    const { left, top } = currentTarget.getBoundingClientRect();
    hovered = [clientX - left, clientY - top];
    navigation.activePlane = plane;
  }

  function press(event: Mouse<PointerEvent>): void {
    if (frame) followDrag(event, event.currentTarget, frame, toolForButton(event, tool));
  }

  function doubleClick(event: Mouse<MouseEvent>): void {
    if (tool.doubleClick && frame) tool.doubleClick(pointerOf(event, event.currentTarget, frame));
    else onenlarge();
  }

  function turnWheel(event: WheelEvent): void {
    const notches = notchesOf(event);
    if (notches === 0 || event.buttons !== 0) return;
    if (event.ctrlKey) navigation.zoomBy(1.15 ** -notches);
    else navigation.scroll(plane, -notches);
  }
</script>

<div
  class="view"
  role="img"
  aria-label="{plane} view of {picture.title}"
  style:cursor={(frame && pointer && tool.cursorAt?.(frame, pointer)) ?? tool.cursor ?? "crosshair"}
  bind:clientWidth={width}
  bind:clientHeight={height}
  onpointermove={hover}
  onpointerleave={() => (hovered = undefined)}
  onpointerdown={press}
  onwheel={turnWheel}
  ondblclick={doubleClick}
>
  <div class="image" {@attach attach}></div>
  {#if frame}
    <Layer {frame} draw={drawOverlay} />
    {#if tool.draw}<Layer {frame} draw={(context, frame) => tool.draw?.(context, frame, pointer)} />{/if}
    <div class="labels">
      <Guides {frame} hasCrosshair={display.crosshair && !overview} />
      {#if scene.callipers}<Callipers {frame} callipers={scene.callipers(frame)} />{/if}
      {#if !overview}<Corners {frame} {scene} {pointer} />{:else if plane === "axial"}<p>{picture.title}</p>{/if}
    </div>
  {/if}
</div>

<style>
  .view {
    position: relative;
    overflow: hidden;
    background: black;
    touch-action: none;
  }
  .labels {
    text-shadow:
      0 0 3px black,
      0 0 2px black,
      0 0 1px black;
    pointer-events: none;
  }
  p {
    max-width: calc(50% - 10px);
    padding: 6px 9px;
    font-size: 12px;
  }
  .image,
  .labels {
    position: absolute;
    inset: 0;
    outline: none;
  }
</style>
