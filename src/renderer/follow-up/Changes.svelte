<script lang="ts">
  import type { SayDate } from "../../core/follow-up/dates.ts";
  import type { ChangeTable } from "../../core/follow-up/summary.ts";
  import Section from "../controls/Section.svelte";

  let { changes, sayDate }: { changes: ChangeTable; sayDate: SayDate } = $props();
</script>

<Section title="Change since">
  <table class="small">
    <thead>
      <tr>
        {#each changes.columns as { title, date } (date)}
          <th scope="col">{title}<br /><span class="quiet figure">{sayDate(date)}</span></th>
        {/each}
        <th scope="col">Current</th>
      </tr>
    </thead>
    {#each changes.rows as { title, now, earlier } (title)}
      <tbody aria-label={title}>
        <tr><th class="quiet title" scope="rowgroup" colspan={earlier.length + 1}>{title}</th></tr>
        <tr>
          {#each earlier as { figure, change }, n (n)}<td>{figure}<br /><span class="quiet">{change}</span></td>{/each}
          <td><b>{now}</b></td>
        </tr>
      </tbody>
    {/each}
  </table>
</Section>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    font-variant-numeric: tabular-nums;
    user-select: text;
  }
  th,
  td {
    padding: 0 0 4px;
    font-weight: inherit;
    text-align: right;
    vertical-align: top;
  }
  thead span {
    font-size: 11px;
  }
  .title {
    padding: 4px 0 1px;
    border-top: 1px solid var(--line);
    text-align: left;
  }
  b {
    font-weight: 600;
  }
</style>
