<script lang="ts">
  /** A choice between two named ways, of which the second is `value` being true. */
  let { label, names, value = $bindable() }: { label: string; names: [string, string]; value: boolean } = $props();
</script>

<div class="row small" role="group" aria-label={label}>
  <span class="quiet">{label}</span>
  <div class="choices">
    {#each names as name, n (name)}
      <button class="compact" aria-pressed={value === (n === 1)} onclick={() => (value = n === 1)}>{name}</button>
    {/each}
  </div>
</div>

<style>
  .row {
    gap: 6px;
  }
  span {
    width: 78px;
  }
</style>
