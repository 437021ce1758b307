<script lang="ts">
  import type { Finding } from "../../core/alignment.ts";
  import Note from "../controls/Note.svelte";

  const CHECK_NAMES: Record<Finding["check"], string> = {
    registration: "Registration",
    coverage: "Coverage",
    brain: "Brain extraction",
  };

  let { findings }: { findings: readonly Finding[] } = $props();
</script>

{#each findings as finding (finding)}
  <Note tone={finding.stops ? "error" : "warning"}><b>{CHECK_NAMES[finding.check]}:</b> {finding.message}</Note>
{/each}
