<script lang="ts">
  import { whyIncomparable } from "../../core/follow-up/comparable.ts";
  import type { Comparison } from "../../core/follow-up/compare.ts";
  import { isDisease, type TimePoint } from "../../core/follow-up/figures.ts";
  import { formerSelves } from "../../core/follow-up/tracks.ts";
  import Note from "../controls/Note.svelte";
  import Section from "../controls/Section.svelte";
  import type { Following } from "./following.svelte.ts";
  import LesionButton from "./LesionButton.svelte";
  import MatchRow from "./MatchRow.svelte";
  import Tag from "./Tag.svelte";

  let { following, comparison, prior }: { following: Following; comparison: Comparison; prior: TimePoint } = $props();

  const { current, matches, method } = $derived(comparison);
  const lesions = $derived(current.figures.lesions.toSorted((a, b) => b.sizes.volume - a.sizes.volume));
  const problem = $derived(whyIncomparable(prior.figures, current.figures, method, "The prior"));
  const gone = $derived.by(() => {
    const isMatched = lesions.every((lesion) => matches.has(lesion));
    const kept = lesions.flatMap((lesion) => formerSelves(lesion, prior, matches));
    return isMatched ? prior.figures.lesions.filter((lesion) => isDisease(lesion) && !kept.includes(lesion)) : [];
  });
</script>

<Section title="Lesions against the prior">
  {#if problem}
    <Note tone="warning">{problem}</Note>
  {:else}
    <ul class="stack small">
      {#each lesions as lesion (lesion.id)}<MatchRow {following} {comparison} {prior} {lesion} />{/each}
      {#each gone as lesion (lesion.id)}
        <li class="row quiet">
          <LesionButton {following} point={prior} {lesion}><Tag>Prior's, gone</Tag></LesionButton>
        </li>
      {/each}
    </ul>
    {#if lesions.length + gone.length === 0}<p class="quiet small">Neither study has a lesion.</p>{/if}
  {/if}
</Section>

<style>
  ul {
    gap: 5px;
    margin-inline: -4px;
  }
</style>
