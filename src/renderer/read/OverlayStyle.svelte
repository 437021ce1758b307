<script lang="ts">
  import SlidersHorizontal from "@lucide/svelte/icons/sliders-horizontal";
  import Amount from "../controls/Amount.svelte";
  import { display, OVERLAY_STYLES } from "../state/display.svelte.ts";
  import { capitalised } from "../text.ts";
</script>

<button class="icon" title="Overlay style" popovertarget="overlay-style"><SlidersHorizontal size={15} /></button>
<div id="overlay-style" popover>
  <div class="stack">
    <div class="choices" role="group" aria-label="Overlay style">
      {#each OVERLAY_STYLES as style (style)}
        <button
          class="grow"
          aria-pressed={display.overlayStyle === style}
          onclick={() => (display.overlayStyle = style)}
        >
          {capitalised(style)}
        </button>
      {/each}
    </div>
    <Amount
      label="Fill opacity"
      unit="%"
      value={Math.round(100 * display.overlayOpacity)}
      range={[10, 100]}
      onchange={(percent) => (display.overlayOpacity = percent / 100)}
    />
    <label class="row small"><input type="checkbox" bind:checked={display.colourBlind} /> Colour-blind palette</label>
    <p class="quiet small">Hold the space bar to look under the overlay.</p>
  </div>
</div>

<style>
  .icon {
    anchor-name: --overlay-style;
  }
  [popover] {
    position-anchor: --overlay-style;
    inset: anchor(bottom) anchor(right) auto auto;
    width: 300px;
    margin: 10px -40px 0 0;
    padding: 12px;
  }
</style>
