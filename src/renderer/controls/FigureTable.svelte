<script lang="ts">
  /** A small table that scrolls into sight when it appears. The first cell of each line names it. */
  let { head, rows }: { head: readonly string[]; rows: readonly (readonly string[])[] } = $props();
</script>

<table class="small" {@attach (table) => table.scrollIntoView({ block: "nearest" })}>
  <thead>
    <tr class="quiet">
      <td>{head[0]}</td>
      {#each head.slice(1) as title (title)}<th>{title}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as [name, ...figures] (name)}
      <tr>
        <td>{name}</td>
        {#each figures as figure, column (column)}<td class="figure">{figure}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  th,
  .figure {
    font-weight: inherit;
    text-align: right;
  }
</style>
