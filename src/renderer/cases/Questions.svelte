<script lang="ts">
  import Play from "@lucide/svelte/icons/play";
  import Note from "../controls/Note.svelte";
  import ModelSelect from "../open/ModelSelect.svelte";
  import { app } from "../state/app.svelte.ts";
  import type { Case } from "../state/case.svelte.ts";
  import { veilWithin } from "../state/privacy.svelte.ts";
  import Question from "./Question.svelte";
  import { questions } from "./questions.svelte.ts";
  import { EDITS_ARE_KEPT } from "./wording.ts";

  const { unsaved, segmentAgain } = $derived(questions);

  $effect(() => {
    if (unsaved && !unsaved.saver.hasUnsaved) unsaved.answer(true);
    if (segmentAgain && segmentAgain !== app.case) questions.segmentAgain = undefined;
  });

  function run({ run: { request } }: Case): void {
    questions.segmentAgain = undefined;
    void app.runAgain({ ...request, model: app.model });
  }
</script>

{#if unsaved}
  <Question title="This case is not saved yet" decline="Stay here" onclose={() => questions.unsaved?.answer(false)}>
    {#if unsaved.saver.state === "failed"}<Note tone="error">{veilWithin(unsaved.saver.problem)}</Note>{/if}
    <p>
      Gliometer is still trying, and goes on by itself once it succeeds. Leaving now loses
      {unsaved.saver.caseId ? "the changes since the last save" : "this result and its edits"}.
    </p>
    {#snippet action()}
      <button class="danger" onclick={() => unsaved.answer(true)}>Leave without saving</button>
    {/snippet}
  </Question>
{:else if segmentAgain}
  <Question title="Segment again" decline="Cancel" onclose={() => (questions.segmentAgain = undefined)}>
    <p>{EDITS_ARE_KEPT}</p>
    <label class="row"><span class="quiet">Model</span> <ModelSelect /></label>
    {#snippet action()}
      <button class="primary" onclick={() => run(segmentAgain)}><Play size={14} /> Segment</button>
    {/snippet}
  </Question>
{/if}
