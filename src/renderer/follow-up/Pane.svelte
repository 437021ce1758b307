<script lang="ts">
  import type { Snippet } from "svelte";

  /** A view under its name. */
  let { name, detail, side, children }: { name: string; detail?: string; side?: Snippet; children: Snippet } = $props();
</script>

<section aria-label={name}>
  <header class="row small">
    <h2>{name}</h2>
    <span class="grow clipped">{detail}</span>
    {@render side?.()}
  </header>
  <div>{@render children()}</div>
</section>

<style>
  section {
    display: grid;
    grid-template: 30px minmax(0, 1fr) / minmax(0, 1fr);
  }
  header {
    padding: 0 4px 0 9px;
    background: var(--ground);
  }
  div {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    background: black;
  }
</style>
