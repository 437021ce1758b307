<script lang="ts">
  import type { Snippet } from "svelte";

  /** The frame of each step of a case: the images under their toolbar, beside a panel whose foot never scrolls away. */
  interface Props extends Record<"toolbar" | "children" | "panel" | "foot", Snippet> {
    /** A column of buttons to the left of the images. */
    rail?: Snippet;
  }
  let { toolbar, rail, children, panel, foot }: Props = $props();
</script>

<div class="workspace">
  <div class="toolbar row">{@render toolbar()}</div>
  {#if rail}<div class="rail stack">{@render rail()}</div>{/if}
  <div class="images">{@render children()}</div>
  <aside>
    <div class="panel grow">{@render panel()}</div>
    <div class="foot stack">{@render foot()}</div>
  </aside>
</div>

<style>
  .workspace {
    display: grid;
    grid-template: auto minmax(0, 1fr) / auto minmax(0, 1fr) var(--panel-width, clamp(320px, 19vw, 400px));
  }
  .toolbar {
    grid-column: 1 / 3;
    flex-wrap: wrap;
    gap: 4px 10px;
    padding: 5px 10px;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }
  .rail {
    align-items: center;
    gap: 3px;
    padding: 6px;
    overflow: hidden auto;
    border-right: 1px solid var(--line);
    background: var(--panel);
  }
  .images {
    grid-area: 2 / 2;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    background: black;
  }
  aside {
    display: flex;
    flex-direction: column;
    grid-area: 1 / 3 / 3;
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
