<script lang="ts">
  import { distance } from "../../core/geometry/vector.ts";
  import { REGION_NAMES } from "../../core/labels.ts";
  import type { Lesion } from "../../core/segmentation.ts";
  import { formatVolume, lesionVolumeMl, NOT_ASSESSABLE } from "../../core/volumes.ts";
  import Note from "../controls/Note.svelte";
  import Section from "../controls/Section.svelte";
  import type { Navigation } from "../state/navigation.svelte.ts";
  import { capitalised } from "../text.ts";

  let { lesions, navigation }: { lesions: readonly Lesion[]; navigation: Navigation } = $props();
</script>

{#if lesions.length > 0}
  <Section title="Lesions">
    {#each lesions as lesion, index (lesion)}
      <button
        class="card"
        aria-current={distance(navigation.cursor, lesion.centre) < 0.5}
        onclick={() => navigation.jumpTo(lesion.centre)}
      >
        <span class="row">
          <strong class="grow">Lesion {index + 1}</strong>
          {#if lesion.volumesMl.whole === NOT_ASSESSABLE}<span class="quiet small">{REGION_NAMES.core}</span>{/if}
          <strong class="figure">{formatVolume(lesionVolumeMl(lesion.volumesMl))}</strong>
        </span>
        {#each lesion.review as reason (reason)}<Note tone="warning">{capitalised(reason)}</Note>{/each}
      </button>
    {/each}
  </Section>
{/if}

<style>
  .row {
    align-items: baseline;
  }
  strong {
    font-weight: 600;
  }
</style>
