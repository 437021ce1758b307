<script lang="ts">
  import { privacy } from "../state/privacy.svelte.ts";

  let { label, value = $bindable("") }: { label: string; value?: string } = $props();
</script>

{#if privacy.isHiding}
  <span class="quiet small">Show identities to enter a date</span>
{:else}
  <input type="date" aria-label={label} min="1900-01-01" max="2999-12-31" bind:value />
{/if}

<style>
  input {
    height: 28px;
    padding: 0 6px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
  }
</style>
