<script lang="ts">
  import { PLANES } from "../../core/imaging/planes.ts";
  import type { Case } from "../state/case.svelte.ts";
  import { capitalised } from "../text.ts";

  let { shown }: { shown: Case } = $props();

  const { navigation } = $derived(shown);
</script>

<div class="choices" role="group" aria-label="Plane">
  {#each PLANES as plane (plane)}
    <button aria-pressed={navigation.activePlane === plane} onclick={() => (navigation.activePlane = plane)}>
      {capitalised(plane)}
    </button>
  {/each}
</div>
