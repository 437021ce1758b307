<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Picture } from "../../core/imaging/picture.ts";
  import { PLANES } from "../../core/imaging/planes.ts";
  import type { Scene } from "./scene.ts";
  import View from "./View.svelte";

  /** With a fourth view, all are the same size. Without, the axial one is large. */
  let { picture, scene, fourth }: { picture: Picture; scene: Scene; fourth?: Snippet } = $props();

  const { navigation } = $derived(scene.shown);
  const isEnlarged = $derived(navigation.enlarged === "slice");
</script>

<div class={["views", !isEnlarged && (fourth ? "four" : "three")]}>
  {#each isEnlarged ? [navigation.activePlane] : PLANES as plane (plane)}
    <View {plane} {picture} {scene} onenlarge={() => navigation.toggleEnlarged("slice")} />
  {/each}
  {#if !isEnlarged}{@render fourth?.()}{/if}
</div>

<style>
  .three {
    grid-template: 1fr 1fr / 4fr 3fr;
  }
  .three > :global(:first-child) {
    grid-row: span 2;
  }
  .four {
    grid-template: 1fr 1fr / 1fr 1fr;
  }
</style>
