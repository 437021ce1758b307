<script lang="ts">
  import type { Snippet } from "svelte";

  let { title, children }: { title: string; children: Snippet } = $props();
</script>

<section class="stack" aria-label={title}>
  <h2>{title}</h2>
  {@render children()}
</section>

<style>
  section {
    padding: 11px 14px 12px;
    border-bottom: 1px solid var(--line);
  }
  section:last-child {
    border-bottom: none;
  }
  @media (height < 900px) {
    section {
      gap: 5px;
      padding-block: 8px;
    }
  }
</style>
