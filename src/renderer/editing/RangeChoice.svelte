<script lang="ts">
  import Amount from "../controls/Amount.svelte";
  import type { Picture } from "../../core/imaging/picture.ts";
  import type { Intensities } from "./intensities.ts";

  let { intensities, picture }: { intensities: Intensities; picture: Picture } = $props();

  const range = $derived(intensities.extentOf(picture));
  const step = $derived(10 ** Math.floor(Math.log10((range[1] - range[0]) / 200)));
  const [low, high] = $derived(intensities.rangeOf(picture));
  const rounded = (value: number): number => step * Math.round(value / step);
  const set = (from: number, to: number): void => intensities.setRange(picture, [from, to]);
</script>

<Amount label="Darkest" unit="" value={rounded(low)} {range} {step} onchange={(to) => set(to, Math.max(to, high))} />
<Amount label="Brightest" unit="" value={rounded(high)} {range} {step} onchange={(to) => set(Math.min(to, low), to)} />
