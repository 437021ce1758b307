<script lang="ts">
  import type { ListedCase, UnreadableCase, Worklist } from "../../core/cases/summary.ts";
  import Note from "../controls/Note.svelte";
  import { privacy, veil, veilWithin } from "../state/privacy.svelte.ts";
  import { counted } from "../text.ts";
  import CaseRow from "./CaseRow.svelte";
  import DeleteQuestion from "./DeleteQuestion.svelte";
  import { searchCases } from "./search.ts";

  const MOST_ROWS = 200;

  let { worklist }: { worklist: Worklist } = $props();

  let query = $state("");
  let doomed = $state.raw<ListedCase | UnreadableCase>();
  const found = $derived(searchCases(worklist.cases, query));
</script>

<section class="stack" aria-label="Worklist">
  <div class="row">
    <h2>Worklist</h2>
    <span class="quiet small figure grow">{counted(found.length, "case")}</span>
    <input
      type={privacy.isHiding ? "password" : "search"}
      aria-label="Search the cases"
      placeholder="Search by name, ID or date"
      bind:value={query}
    />
  </div>
  <div class="sheet">
    <table>
      <thead class="quiet small">
        <tr>
          <th>Patient</th>
          <th style:width="21%">Study</th>
          <th style:width="130px">Status</th>
          <th style:width="220px" class="number">Whole tumour</th>
          <th style:width="200px">Last changed</th>
          <th style:width="54px" aria-label="Delete"></th>
        </tr>
      </thead>
      <tbody>
        {#each found.slice(0, MOST_ROWS) as listed (listed.id)}
          <CaseRow {listed} ondelete={() => (doomed = listed)} />
        {/each}
      </tbody>
    </table>
    {#if found.length === 0 && query}<p class="quiet extra">No case matches this search.</p>{/if}
    {#if found.length > MOST_ROWS}
      <p class="quiet extra">These are the latest {MOST_ROWS}. Search to find the others.</p>
    {/if}
    {#each worklist.unreadable as unreadable (unreadable.id)}
      <div class="row extra">
        <div class="grow">
          <Note tone="warning">
            {veilWithin(unreadable.problem)} <span class="quiet">{veil(unreadable.id, "")}</span>
          </Note>
        </div>
        {#if !unreadable.isNewer}<button class="compact" onclick={() => (doomed = unreadable)}>Delete</button>{/if}
      </div>
    {/each}
  </div>
</section>
{#if doomed}<DeleteQuestion {doomed} onclose={() => (doomed = undefined)} />{/if}

<style>
  section {
    min-height: 0;
  }
  input {
    width: 280px;
    height: 30px;
  }
  .sheet {
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--panel);
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  th {
    position: sticky;
    z-index: 1;
    top: 0;
    height: 32px;
    background: var(--panel);
    font-weight: 500;
    text-align: left;
  }
  table :global(:is(th, td)) {
    padding: 0 0 0 14px;
  }
  table :global(:is(th, td).number) {
    padding-right: 26px;
    text-align: right;
  }
  .extra {
    padding: 12px 14px;
    border-top: 1px solid var(--line);
  }
</style>
