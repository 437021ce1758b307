<script lang="ts">
  import type { Snippet } from "svelte";

  /** The frame of Check and Read: the images under their toolbar, beside a panel whose foot never scrolls away. */
  let { toolbar, children, panel, foot }: Record<"toolbar" | "children" | "panel" | "foot", Snippet> = $props();
</script>

<div class="workspace">
  <div class="toolbar row">{@render toolbar()}</div>
  <div class="images">{@render children()}</div>
  <aside>
    <div class="panel grow">{@render panel()}</div>
    <div class="foot stack">{@render foot()}</div>
  </aside>
</div>

<style>
  .workspace {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) clamp(320px, 19vw, 400px);
  }
  .toolbar {
    flex-wrap: wrap;
    gap: 4px 10px;
    padding: 5px 10px;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }
  .images {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    background: black;
  }
  aside {
    display: flex;
    flex-direction: column;
    grid-area: 1 / 2 / 3;
    border-left: 1px solid var(--line);
    background: var(--panel);
  }
  .panel {
    overflow-y: auto;
  }
  .foot {
    padding: 10px 14px;
    border-top: 1px solid var(--line);
  }
</style>
