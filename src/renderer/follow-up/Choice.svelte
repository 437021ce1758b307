<script lang="ts" generics="T extends string">
  import { capitalised } from "../text.ts";

  interface Props {
    label: string;
    names: Partial<Record<T, string>>;
    value: T | undefined;
    /** What it says while nothing is chosen. */
    none?: string;
    onchange: (value: T | undefined) => void;
  }
  let { label, names, value, none, onchange }: Props = $props();

  const entries = $derived(Object.entries(names) as [T, string][]);
  const choose = (key: string): void => onchange(entries.find(([one]) => one === key)?.[0]);
</script>

<div class="row small">
  <span class="quiet">{label}</span>
  <select class="grow" aria-label={label} bind:value={() => value ?? "", choose}>
    {#if none}<option value="">{none}</option>{/if}
    {#each entries as [key, name] (key)}<option value={key}>{capitalised(name)}</option>{/each}
  </select>
</div>

<style>
  span {
    width: 76px;
  }
  select {
    height: 24px;
    padding: 0 4px;
    text-overflow: ellipsis;
  }
</style>
