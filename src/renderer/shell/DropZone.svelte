<script lang="ts">
  import { app } from "../state/app.svelte.ts";

  let isOver = $state(false);

  function hover(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    isOver = true;
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    isOver = false;
    void app.drop([...(event.dataTransfer?.files ?? [])]);
  }
</script>

<svelte:window ondragover={hover} ondragleave={(event) => (isOver &&= event.relatedTarget !== null)} ondrop={drop} />

{#if isOver}<div>Drop to open</div>{/if}

<style>
  div {
    position: fixed;
    inset: 10px;
    display: grid;
    place-items: center;
    border: 2px dashed var(--accent);
    border-radius: 12px;
    background: #0d1014e0;
    color: var(--accent);
    font-size: 22px;
    pointer-events: none;
  }
</style>
