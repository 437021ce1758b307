<script lang="ts">
  import type { Case } from "../state/case.svelte.ts";

  let { shown }: { shown: Case } = $props();
</script>

{shown.subject.study.description}
