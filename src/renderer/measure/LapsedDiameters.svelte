<script lang="ts">
  import { formatLapse } from "../../core/measure/format.ts";
  import Note from "../controls/Note.svelte";
  import type { Measurer } from "./measurer.svelte.ts";

  let { measurer }: { measurer: Measurer } = $props();

  const lapsed = $derived(measurer.measures?.lesions.filter(({ hasLapsedDiameters }) => hasLapsedDiameters) ?? []);
</script>

{#each lapsed as lesion (lesion.id)}
  <div class="row" role="alert">
    <Note tone="warning">{formatLapse(lesion)}</Note>
    <button class="compact" title="Keep the automatic diameters" onclick={() => measurer.resetDiameters(lesion.id)}>
      OK
    </button>
  </div>
{/each}
