<script lang="ts">
  import type { Snippet } from "svelte";

  let { tone = "text", children }: { tone?: "text" | "accent" | "warning"; children: Snippet } = $props();
</script>

<span style:color="var(--{tone})">{@render children()}</span>

<style>
  span {
    flex: none;
    padding: 0 6px;
    border-radius: 4px;
    background: color-mix(in srgb, currentColor 14%, transparent);
    font-size: 11px;
    line-height: 17px;
    white-space: nowrap;
  }
</style>
