<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import Info from "@lucide/svelte/icons/info";
  import OctagonX from "@lucide/svelte/icons/octagon-x";
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import type { Snippet } from "svelte";

  const ICONS = { info: Info, success: CircleCheck, warning: TriangleAlert, error: OctagonX };

  let { tone, children }: { tone: keyof typeof ICONS; children: Snippet } = $props();
  const Icon = $derived(ICONS[tone]);
</script>

<p class={tone}><Icon size={14} color="var(--tone)" /><span>{@render children()}</span></p>

<style>
  p {
    --tone: var(--accent);
    display: flex;
    gap: 7px;
    font-size: 12px;
    overflow-wrap: anywhere;
    user-select: text;
  }
  p :global(svg) {
    margin-top: 1.5px;
  }
  .info {
    --tone: var(--quiet);
    color: var(--quiet);
  }
  .warning {
    --tone: var(--warning);
  }
  .error {
    --tone: var(--error);
  }
</style>
