<script lang="ts">
  import { ROLE_NAMES } from "../../core/roles.ts";
  import type { RoleDoubt } from "../../core/study.ts";
  import type { Input } from "../state/input.svelte.ts";
  import { veilWithin } from "../state/privacy.svelte.ts";
  import { seriesTitle } from "../text.ts";
  import { questionOf, type Assign, type Candidate } from "./role-choice.ts";
  import Thumbnail from "./Thumbnail.svelte";

  interface Props {
    input: Input;
    doubt: RoleDoubt;
    candidates: readonly Candidate[];
    assign: Assign;
  }
  let { input, doubt, candidates, assign }: Props = $props();

  const question = $derived(questionOf(doubt));
</script>

<section class="stack" aria-label={question}>
  <div>
    <h3>{question}</h3>
    <p class="quiet">{veilWithin(doubt.reason)}</p>
  </div>
  <div class="answers">
    {#each candidates.filter(({ series }) => doubt.candidateIds.includes(series.id)) as { series } (series.id)}
      <button class="card" onclick={() => assign(doubt.role, series.id)}>
        <Thumbnail {input} {series} />
        <span class="clipped">{seriesTitle(series)}</span>
      </button>
    {/each}
    <button class="card" onclick={() => assign(doubt.role, null)}>
      {doubt.candidateIds.length > 0 ? `There is no ${ROLE_NAMES[doubt.role]}` : "Go on without it"}
    </button>
  </div>
</section>

<style>
  section {
    margin-top: 4px;
    padding: 10px 12px 12px;
    border: 1px solid var(--warning);
    border-radius: 8px;
    background: #f5b9420d;
  }
  h3 {
    color: var(--warning);
    font-size: 14px;
  }
  .answers {
    display: grid;
    grid-template-columns: repeat(auto-fill, 190px);
    gap: 10px;
  }
  .answers .card {
    gap: 6px;
    text-align: center;
  }
</style>
