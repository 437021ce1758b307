<script lang="ts">
  import { clamp } from "../../core/geometry/vector.ts";

  interface Props {
    label: string;
    unit: string;
    value: number;
    /** The slider's ends. A typed number may lie up to `limits`. */
    range: readonly [number, number];
    limits?: readonly [number, number];
    step?: number;
    onchange: (value: number) => void;
  }
  let { label, unit, value, range, limits = range, step = 0.5, onchange }: Props = $props();

  function take({ currentTarget: { valueAsNumber } }: { currentTarget: HTMLInputElement }): void {
    if (!Number.isNaN(valueAsNumber)) onchange(clamp(valueAsNumber, ...limits));
  }
</script>

<div class="row small">
  <span class="label quiet">{label}</span>
  <input class="grow" type="range" aria-label={label} min={range[0]} max={range[1]} {step} {value} oninput={take} />
  <input
    type="number"
    aria-label={unit ? `${label} in ${unit}` : `${label} value`}
    {step}
    value={Number(value.toFixed(step < 0.1 ? 4 : 1))}
    onchange={take}
  />
  <span class="unit quiet">{unit}</span>
</div>

<style>
  .row {
    gap: 6px;
  }
  .label {
    width: 78px;
  }
  .unit {
    width: 22px;
  }
  input[type="number"] {
    width: 46px;
    height: 22px;
    padding: 0 5px;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  input::-webkit-inner-spin-button {
    display: none;
  }
</style>
