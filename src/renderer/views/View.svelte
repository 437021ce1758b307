<script lang="ts">
  import { devicePixelRatio } from "svelte/reactivity/window";
  import type { Plane } from "../../core/geometry/grid.ts";
  import { perAxis } from "../../core/geometry/vector.ts";
  import { SliceViewport } from "../cornerstone/slice-viewport.ts";
  import { drawMarking, type Marking, type ScreenPoint } from "../imaging/markings.ts";
  import { slicePicture, type Picture } from "../imaging/picture.ts";
  import { depthAxis } from "../imaging/planes.ts";
  import type { Navigation } from "../state/navigation.svelte.ts";
  import Layer from "./Layer.svelte";
  import { countNotches, followDrag, pointerOf } from "./pointer.ts";
  import { toolForButton } from "./tools.ts";
  import type { Frame, ViewTool } from "./view-tool.ts";
  import ViewLabels from "./ViewLabels.svelte";

  interface Props {
    plane: Plane;
    picture: Picture;
    markings: readonly Marking[];
    navigation: Navigation;
    tool: ViewTool;
    /** One of many small views. */
    overview?: boolean;
    onenlarge: () => void;
  }
  let { plane, picture, markings, navigation, tool, overview = false, onenlarge }: Props = $props();

  type Mouse<E> = E & { currentTarget: HTMLElement };

  let viewport = $state.raw<SliceViewport>();
  let width = $state(0);
  let height = $state(0);
  let frame = $state.raw<Frame>();
  let hovered = $state.raw<ScreenPoint>();
  let onRendered = (): void => undefined;

  const depthMm = $derived(navigation.cursor[depthAxis(plane)]);
  const slice = $derived(slicePicture(picture, plane, depthMm, overview));
  const pixelsPerMm = $derived(navigation.pixelsPerMm(plane, width, height));
  const pointer = $derived(hovered && frame?.toPatient(hovered));
  const notchesOf = countNotches();

  function attach(element: HTMLDivElement): () => void {
    const made = new SliceViewport(element, () => onRendered());
    viewport = made;
    return () => made.destroy();
  }

  $effect(() => {
    if (!viewport || width === 0 || height === 0 || !devicePixelRatio.current) return;
    const [shown, next] = [viewport, { plane, depthMm, picture, navigation, pixelsPerMm }];
    shown.show({ slice, greyWindow: navigation.greyWindow(picture.role), centre: navigation.centre, pixelsPerMm });
    const toPatient: Frame["toPatient"] = (screen) => {
      const point = shown.toPatient(screen);
      return perAxis((i) => (i === depthAxis(next.plane) ? next.depthMm : point[i]));
    };
    // The layers and lettering follow the frame, so they change in the same instant as the image.
    onRendered = () => (frame = { ...next, ...shown.screenDirections(), toCanvas: shown.toCanvas, toPatient });
  });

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
  style:cursor={tool.cursor ?? "crosshair"}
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
    <Layer {frame} draw={(context, frame) => markings.forEach((marking) => drawMarking(context, marking, frame))} />
    {#if tool.draw}<Layer {frame} draw={(context, frame) => tool.draw?.(context, frame, pointer)} />{/if}
    <ViewLabels {frame} {overview} />
  {/if}
</div>

<style>
  .view {
    position: relative;
    overflow: hidden;
    background: black;
    touch-action: none;
  }
  .image {
    position: absolute;
    inset: 0;
    outline: none;
  }
</style>
