<script lang="ts">
  import CommandButton from "../controls/CommandButton.svelte";
  import { PLANES } from "../../core/imaging/planes.ts";
  import type { Case } from "../state/case.svelte.ts";
  import { display } from "../state/display.svelte.ts";
  import { capitalised } from "../text.ts";
  import SequenceSwitch from "../views/SequenceSwitch.svelte";
  import { canSubtract } from "./subtraction-of.ts";

  /** Chooses what the layout leaves open: the sequence, or with sequences side by side, the plane. */
  let { shown }: { shown: Case } = $props();

  const { navigation } = $derived(shown);
</script>

{#if display.layout === "sequences" && !navigation.enlarged}
  <div class="choices" role="group" aria-label="Plane">
    {#each PLANES as plane (plane)}
      <button aria-pressed={navigation.activePlane === plane} onclick={() => (navigation.activePlane = plane)}>
        {capitalised(plane)}
      </button>
    {/each}
  </div>
{:else}
  {const subtracts = $derived(navigation.showsSubtraction && canSubtract(shown))}
  <SequenceSwitch {shown} pressed={subtracts ? undefined : shown.shownRole}>
    <CommandButton command="showSubtraction" pressed={subtracts} disabled={!canSubtract(shown)}>
      Subtraction
    </CommandButton>
  </SequenceSwitch>
{/if}
