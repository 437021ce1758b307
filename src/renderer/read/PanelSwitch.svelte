<script lang="ts">
  import { tooltip } from "../../core/commands.ts";
  import { runCommand } from "../shell/run-command.ts";
  import { display } from "../state/display.svelte.ts";

  const PARTS = [
    { name: "Contours", isMeasuring: false },
    { name: "Measurements", isMeasuring: true },
  ];
</script>

<div role="tablist" aria-label="Panel">
  {#each PARTS as { name, isMeasuring } (name)}
    <button
      role="tab"
      title={isMeasuring ? tooltip("showMeasurements") : "Correct and review the lesions"}
      aria-selected={display.isMeasuring === isMeasuring}
      onclick={() => display.isMeasuring !== isMeasuring && runCommand("showMeasurements")}
    >
      {name}
    </button>
  {/each}
</div>

<style>
  div {
    position: sticky;
    top: 0;
    z-index: 1;
    display: flex;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }
  button {
    flex: 1;
    border: none;
    border-radius: 0;
    background: none;
    color: var(--quiet);
    font-weight: 600;
    outline-offset: -2px;
  }
  button:hover,
  [aria-selected="true"] {
    color: var(--text);
  }
  [aria-selected="true"] {
    box-shadow: inset 0 -2px var(--accent);
  }
</style>
