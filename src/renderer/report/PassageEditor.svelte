<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import { textVeil } from "../../core/report/veil.ts";
  import { MAX_PASSAGE_LENGTH, PASSAGE_TITLES, type Passage } from "../../core/report/wording.ts";
  import Question from "../cases/Question.svelte";
  import Note from "../controls/Note.svelte";
  import { privacy } from "../state/privacy.svelte.ts";
  import type { Reporting } from "./reporting.svelte.ts";

  let { reporting, passage }: { reporting: Reporting; passage: Passage } = $props();

  const { view, shown } = $derived(reporting);
  const title = $derived(PASSAGE_TITLES[passage]);
  const text = $derived(reporting.passages?.[passage] ?? "");
  const isLocked = $derived(!view || view.signed !== undefined || privacy.isHiding);
  const isWritten = $derived(!isLocked && shown.decisions.wording?.[passage] !== undefined);
  let isAsking = $state(false);

  function redraft(): void {
    if (view) reporting.write(passage, view.drafted[passage]);
    isAsking = false;
  }
</script>

<section class={["stack", passage]} aria-label={title}>
  <div class="row">
    <h2 class="grow">{title}</h2>
    {#if isWritten}
      <button class="compact" title="Draft it from the figures again" onclick={() => (isAsking = true)}>
        <RotateCcw size={12} /> Redraft
      </button>
    {/if}
    <button class="compact" title="Copy it as text" disabled={!view} onclick={() => reporting.copy([passage])}>
      <Copy size={12} /> Copy
    </button>
  </div>
  <textarea
    class="grow"
    aria-label={title}
    dir="auto"
    maxlength={MAX_PASSAGE_LENGTH}
    readonly={isLocked}
    value={privacy.isHiding ? textVeil(shown.subject)(text) : text}
    oninput={({ currentTarget }) => reporting.write(passage, currentTarget.value)}></textarea>
  {#if reporting.stale.includes(passage)}
    <div class="stale stack" role="alert">
      <Note tone="warning">The measurements have changed since this was written. They now read:</Note>
      <p class="quiet small">{view?.drafted[passage]}</p>
      <button class="compact" disabled={isLocked} onclick={() => reporting.vouchFor(passage)}>
        I have checked my text
      </button>
    </div>
  {/if}
</section>

{#if isAsking}
  <Question title="Draft the {title.toLowerCase()} again?" decline="Keep my text" onclose={() => (isAsking = false)}>
    <p>What you have written there is replaced by a draft from the current figures.</p>
    {#snippet action()}<button class="danger" onclick={redraft}>Replace my text</button>{/snippet}
  </Question>
{/if}

<style>
  section {
    flex: 1 0 auto;
    gap: 6px;
    padding: 9px 14px 12px;
    border-bottom: 1px solid var(--line);
  }
  section:last-child {
    border-bottom: none;
  }
  .findings {
    flex-grow: 4;
  }
  textarea {
    min-height: 84px;
    line-height: 1.45;
    resize: none;
  }
  .findings textarea {
    min-height: 150px;
  }
  textarea:read-only {
    border-color: transparent;
    background: var(--ground);
  }
  .stale {
    align-items: start;
    gap: 6px;
    padding: 8px 10px;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--warning) 10%, transparent);
  }
  .stale > .quiet {
    max-height: 102px;
    overflow-y: auto;
    white-space: pre-line;
    user-select: text;
  }
</style>
