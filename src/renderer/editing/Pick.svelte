<script lang="ts" generics="T">
  let { label, names, value = $bindable() }: { label: string; names: [T, string][]; value: T } = $props();

  let isByMouse = false;
</script>

<label class="row small">
  <span class="quiet">{label}</span>
  <!-- After a choice with the mouse, the keys go back to the images. -->
  <select
    class="grow"
    bind:value={() => names.findIndex(([option]) => option === value), (index) => (value = names[index][0])}
    onpointerdown={() => (isByMouse = true)}
    onkeydown={() => (isByMouse = false)}
    onchange={({ currentTarget }) => isByMouse && currentTarget.blur()}
  >
    {#each names as [, name], index (name)}<option value={index}>{name}</option>{/each}
  </select>
</label>

<style>
  .row {
    gap: 6px;
  }
  span {
    flex: none;
    width: 78px;
  }
  select {
    height: 24px;
    padding: 0 4px;
  }
</style>
