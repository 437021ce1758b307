<script lang="ts">
  import { sumOf } from "../../core/follow-up/burden.ts";
  import type { Comparison } from "../../core/follow-up/compare.ts";
  import { rematch } from "../../core/follow-up/decide.ts";
  import { isDisease, type FollowedLesion, type TimePoint } from "../../core/follow-up/figures.ts";
  import { noveltyOf } from "../../core/follow-up/novelty.ts";
  import { formatChange } from "../../core/follow-up/rano.ts";
  import { formerSelves } from "../../core/follow-up/tracks.ts";
  import { toggled } from "../../core/lists.ts";
  import { capitalised, dotted, listed } from "../text.ts";
  import type { Following } from "./following.svelte.ts";
  import LesionButton from "./LesionButton.svelte";
  import Tag from "./Tag.svelte";

  interface Props {
    following: Following;
    comparison: Comparison;
    prior: TimePoint;
    lesion: FollowedLesion;
  }
  let { following, comparison, prior, lesion }: Props = $props();

  let isEditing = $state(false);
  const { current, matches, period, targets, timeline } = $derived(comparison);
  const match = $derived(matches.get(lesion));
  const novelty = $derived(noveltyOf(lesion, comparison));
  const former = $derived(formerSelves(lesion, prior, matches));
  const track = $derived(period?.tracks.find((pieces) => pieces.at(-1)?.includes(lesion)));
  const sizeOf = (pieces: readonly FollowedLesion[]): number =>
    sumOf(pieces.map(({ sizes }) => sizes[timeline.plan.criterion]));

  const history = $derived.by(() => {
    if (!match) return "Not matched";
    if (former.length === 0) return "Not in the prior";
    const was = listed(former.map(({ id }) => id));
    const isPart = current.figures.lesions.some(
      (other) =>
        other !== lesion && isDisease(other) && formerSelves(other, prior, matches).some((one) => former.includes(one)),
    );
    return isPart ? `Was part of ${was}` : dotted(`Was ${was}`, formatChange(sizeOf(former), sizeOf([lesion])));
  });

  const choose = (earlier: readonly FollowedLesion[] | undefined): void =>
    following.change({ matches: rematch(current, lesion, prior, earlier) });
</script>

<li aria-label={lesion.name}>
  <div class="row">
    <LesionButton {following} point={current} {lesion}>
      {#if track?.[0].some((one) => targets.includes(one))}<Tag tone="accent">Target</Tag>{/if}
      {#if novelty}<Tag tone="warning">{capitalised(novelty)}</Tag>{/if}
    </LesionButton>
  </div>
  <div class="row quiet history">
    <span class="grow">{dotted(history, match?.isByReader && "your match")}</span>
    <button class="link" aria-expanded={isEditing} onclick={() => (isEditing = !isEditing)}>
      {isEditing ? "Done" : "Correct"}
    </button>
  </div>
  {#if isEditing}
    <div class="editor">
      <p class="quiet">In the prior, it was:</p>
      {#each prior.figures.lesions as one (one.id)}
        <div class="row">
          <input
            type="checkbox"
            aria-label="It was {one.name}"
            checked={former.includes(one)}
            onchange={() => choose(toggled(former, one))}
          />
          <LesionButton {following} point={prior} lesion={one} />
        </div>
      {/each}
      <div class="row buttons">
        <button class="compact" onclick={() => choose([])}>It is new</button>
        <button class="compact" disabled={!match?.isByReader} onclick={() => choose(undefined)}>Automatic</button>
      </div>
    </div>
  {/if}
</li>

<style>
  .history {
    padding-inline: 4px;
  }
  .link {
    height: 18px;
    padding: 0;
    border: none;
    background: none;
    color: var(--accent);
  }
  .editor {
    margin: 4px;
    padding: 6px 8px 8px;
    border-radius: var(--radius);
    background: var(--ground);
  }
  .buttons {
    margin-top: 4px;
  }
</style>
