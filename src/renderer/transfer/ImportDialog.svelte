<script lang="ts">
  import { untrack } from "svelte";
  import { dotted } from "../../core/text.ts";
  import { otherLabelsOf } from "../../core/transfer/compare-labels.ts";
  import { importEdit, outsideMlOf } from "../../core/transfer/paint-segments.ts";
  import { formatVolume } from "../../core/volumes.ts";
  import Question from "../cases/Question.svelte";
  import Note from "../controls/Note.svelte";
  import type { Editor } from "../editing/editor.svelte.ts";
  import { app } from "../state/app.svelte.ts";
  import { veil, veilWithin } from "../state/privacy.svelte.ts";
  import { takeTurn } from "../views/take-turn.ts";
  import { firstChoice, type Choice } from "./meanings.ts";
  import SegmentTable from "./SegmentTable.svelte";
  import type { ChosenFile } from "./transfer.svelte.ts";

  let { editor, file, onclose }: { editor: Editor; file: ChosenFile; onclose: () => void } = $props();

  const USES = {
    compare: ["Compare", "Outlines and Dice beside this case's. Nothing changes"],
    replace: ["Replace", "In the place of this case's labels, as one step"],
    add: ["Add", "Over this case's labels, as one step"],
  } as const;

  let use = $state<keyof typeof USES>("compare");
  let acceptsLoss = $state(false);
  let choices = $state<Choice[]>(
    untrack(() =>
      file.segments.map(({ meaning, indices }) =>
        meaning || indices.length > 0 ? firstChoice(meaning, editor.segmentation.roles) : "none",
      ),
    ),
  );
  const segments = $derived(
    choices.map((choice, n) => ({ ...file.segments[n], meaning: choice && choice !== "none" ? choice : undefined })),
  );
  const outsideMl = $derived(outsideMlOf(segments));
  const losesSome = $derived(outsideMl > 0 && use !== "compare");
  const isMapped = $derived(!choices.includes("") && segments.some(({ meaning }) => meaning));

  async function run(): Promise<void> {
    const [into, chosen, how, lostMl] = [editor, { ...file, segments }, use, outsideMl];
    onclose();
    app.step = "read";
    await takeTurn();
    if (how === "compare") {
      const other = otherLabelsOf(chosen.segments, into.labels.grid);
      into.comparison = { ...other, fileName: chosen.fileName, outsideMl: lostMl };
    } else {
      into.showLabels();
      await into.makeInTurns(() => importEdit(chosen, into.labels, how === "add"));
    }
  }
</script>

<Question title="Import labels" decline="Cancel" {onclose}>
  <p class="quiet">{dotted(file.kind, veil(file.fileName, ""))}</p>
  <SegmentTable segments={file.segments} segmentation={editor.segmentation} bind:choices />
  {#each file.notes as note, n (n)}<Note tone="warning">{veilWithin(note)}</Note>{/each}
  {#if choices.includes("")}
    <div class="row">
      <div class="grow"><Note tone="info">Say what each segment is, or leave it out.</Note></div>
      {#if choices.length > 1}
        <button class="compact" onclick={() => (choices = choices.map((choice) => choice || "none"))}>
          Leave out the rest
        </button>
      {/if}
    </div>
  {/if}
  <div class="uses" role="radiogroup" aria-label="What to do with it">
    {#each Object.entries(USES) as [value, [title, effect]] (value)}
      <label>
        <input type="radio" name="use" {value} bind:group={use} />
        {title} <span class="quiet small">{effect}</span>
      </label>
    {/each}
  </div>
  {#if losesSome}
    <label class="row small loss">
      <input type="checkbox" bind:checked={acceptsLoss} />
      Go on without the {formatVolume(outsideMl)} outside this case's grid, which ends just beyond the brain. The report will
      say so.
    </label>
  {/if}
  {#snippet action()}
    <button class="primary" disabled={!isMapped || (losesSome && !acceptsLoss)} onclick={run}>{USES[use][0]}</button>
  {/snippet}
</Question>

<style>
  .uses {
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }
  .uses label {
    display: grid;
    grid-template-columns: auto 62px 1fr;
    gap: 9px;
    align-items: center;
    padding: 4px 0;
    cursor: pointer;
  }
  .loss {
    gap: 9px;
    color: var(--warning);
  }
  input {
    flex: none;
  }
</style>
