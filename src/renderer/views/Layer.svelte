<script lang="ts">
  import { fitCanvas } from "../imaging/fit-canvas.ts";
  import type { Frame } from "./view-tool.ts";

  /** A sheet over a view, drawn afresh with each frame and with each change of the state that `draw` reads. */
  let { frame, draw }: { frame: Frame; draw: (context: CanvasRenderingContext2D, frame: Frame) => void } = $props();

  function paint(canvas: HTMLCanvasElement): void {
    fitCanvas(canvas);
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.reset();
    context.scale(devicePixelRatio, devicePixelRatio);
    draw(context, frame);
  }
</script>

<canvas {@attach paint}></canvas>

<style>
  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
  }
</style>
