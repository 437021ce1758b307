<script lang="ts">
  import { fromOtherStudies } from "../../core/cases/subject.ts";
  import { NOTHING_FOUND } from "../../core/notice.ts";
  import { ROLE_NAMES } from "../../core/roles.ts";
  import type { Segmentation } from "../../core/segmentation.ts";
  import Note from "../controls/Note.svelte";
  import type { Case } from "../state/case.svelte.ts";
  import { veilWithin } from "../state/privacy.svelte.ts";
  import { studyDetails } from "../text.ts";

  let { segmentation, shown }: { segmentation: Segmentation; shown: Case } = $props();

  const borrowed = $derived(
    fromOtherStudies(shown.subject).flatMap(([role, { study }]) =>
      shown.roles.includes(role) ? `The ${ROLE_NAMES[role]} is from another study: ${studyDetails(study)}.` : [],
    ),
  );
</script>

{#if segmentation.lesions.length === 0}
  <Note tone="warning"><strong>{NOTHING_FOUND}</strong></Note>
{/if}
{#each [...segmentation.notes.map((note) => veilWithin(note)), ...borrowed] as note, index (index)}
  <Note tone="warning">{note}</Note>
{/each}
