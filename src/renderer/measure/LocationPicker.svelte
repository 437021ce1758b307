<script lang="ts">
  import MapPin from "@lucide/svelte/icons/map-pin";
  import { LOCATION_NAMES, LOCATIONS, type Location } from "../../core/measure/vocabulary.ts";
  import { capitalised } from "../../core/text.ts";

  let { picked, onpick }: { picked: readonly Location[]; onpick: (locations: Location[]) => void } = $props();

  const toggle = (location: Location): void =>
    onpick(LOCATIONS.filter((one) => picked.includes(one) !== (one === location)));
</script>

<button class="compact opener" title="Pick the location" popovertarget="locations"><MapPin size={12} />Location</button>
<div id="locations" popover role="group" aria-label="Location">
  {#each LOCATIONS as location (location)}
    <button class="compact" aria-pressed={picked.includes(location)} onclick={() => toggle(location)}>
      {capitalised(LOCATION_NAMES[location])}
    </button>
  {/each}
</div>

<style>
  .opener {
    anchor-name: --locations;
  }
  :popover-open {
    position-anchor: --locations;
    position-try-fallbacks: flip-block;
    display: grid;
    grid-template-columns: repeat(3, auto);
    gap: 4px;
    inset: anchor(bottom) 14px auto auto;
    margin: 6px 0;
    padding: 8px;
  }
</style>
