<script lang="ts">
  import Lock from "@lucide/svelte/icons/lock";
  import LockOpen from "@lucide/svelte/icons/lock-open";
  import { tooltip } from "../../core/commands.ts";
  import { LABEL } from "../../core/labels.ts";
  import { LABEL_NAMES } from "../../core/imaging/labels.ts";
  import { display } from "../state/display.svelte.ts";
  import type { Options } from "./options.svelte.ts";

  const CHOICES = [
    [LABEL.enhancing, "Enhancing", "useEnhancing"],
    [LABEL.necrosis, "Non-enhancing", "useNecrosis"],
    [LABEL.oedema, "T2/FLAIR", "useOedema"],
    [LABEL.cavity, "Cavity", "useCavity"],
  ] as const;

  let { options }: { options: Options } = $props();
</script>

<div role="group" aria-label="Label to draw">
  {#each CHOICES as [label, name, command] (label)}
    {const isShown = $derived(options.labels.includes(label))}
    {const isLocked = $derived(options.locked.includes(label))}
    <button
      class="compact label"
      title={isShown ? tooltip(command) : "Not assessable on these sequences"}
      aria-pressed={options.label === label}
      disabled={!isShown}
      onclick={() => (options.label = label)}
    >
      <i style:background={display.palette.labels.get(label)}></i>{name}
    </button>
    <button
      class="compact lock"
      title="Lock {LABEL_NAMES.get(label)}"
      aria-pressed={isLocked}
      onclick={() => options.toggleLock(label)}
    >
      {#if isLocked}<Lock size={13} />{:else}<LockOpen size={13} />{/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr auto 1.25fr auto;
    gap: 4px 2px;
  }
  .label {
    justify-content: start;
  }
  i {
    flex: none;
    width: 10px;
    height: 10px;
    border-radius: 2px;
  }
  button.lock {
    padding: 0 5px;
    border-color: transparent;
    background: none;
    color: var(--quiet);
  }
  button.lock[aria-pressed="true"] {
    color: var(--warning);
  }
</style>
