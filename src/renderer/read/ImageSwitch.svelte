<script lang="ts">
  import CommandButton from "../controls/CommandButton.svelte";
  import type { Case } from "../state/case.svelte.ts";
  import { display } from "../state/display.svelte.ts";
  import PlaneSwitch from "../views/PlaneSwitch.svelte";
  import SequenceSwitch from "../views/SequenceSwitch.svelte";
  import { canSubtract } from "./subtraction-of.ts";

  /** Chooses what the layout leaves open: the sequence, or with sequences side by side, the plane. */
  let { shown }: { shown: Case } = $props();

  const { navigation } = $derived(shown);
</script>

{#if display.layout === "sequences" && !navigation.enlarged}
  <PlaneSwitch {shown} />
{:else}
  {const subtracts = $derived(navigation.showsSubtraction && canSubtract(shown))}
  <SequenceSwitch {shown} pressed={subtracts ? undefined : shown.shownRole}>
    <CommandButton command="showSubtraction" pressed={subtracts} disabled={!canSubtract(shown)}>
      Subtraction
    </CommandButton>
  </SequenceSwitch>
{/if}
