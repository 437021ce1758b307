<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import Tag from "@lucide/svelte/icons/tag";
  import X from "@lucide/svelte/icons/x";
  import { REGION_NAMES } from "../../core/labels.ts";
  import { formatVolume, lesionVolumeMl, NOT_ASSESSABLE } from "../../core/volumes.ts";
  import CommandButton from "../controls/CommandButton.svelte";
  import Note from "../controls/Note.svelte";
  import { capitalised } from "../text.ts";
  import "./lesion-card.css";
  import type { ListedLesion } from "./review.svelte.ts";

  interface Props {
    lesion: ListedLesion;
    isCurrent: boolean;
    /** Whether the panel may scroll to it, which would take a tool's options out of sight. */
    mayScroll: boolean;
    /** Of the label that relabelling would give it. */
    colour?: string;
    onchoose: () => void;
  }
  let { lesion, isCurrent, mayScroll, colour, onchoose }: Props = $props();

  const { id, status, volumesMl, review } = $derived(lesion);
</script>

<li class={["lesion-card", { current: isCurrent, gone: !review }]} aria-label="Lesion {id}">
  <button class="card" aria-current={isCurrent} onclick={onchoose}>
    <span class="row">
      <strong>Lesion {id}</strong>
      <span class={["grow", "small", status]}>{status === "unreviewed" ? "" : capitalised(status)}</span>
      {#if volumesMl.whole === NOT_ASSESSABLE}<span class="quiet small">{REGION_NAMES.core}</span>{/if}
      <strong class="figure">{formatVolume(lesionVolumeMl(volumesMl))}</strong>
    </span>
    {#each review ?? [] as reason (reason)}<Note tone="warning">{capitalised(reason)}</Note>{/each}
  </button>
  {#if isCurrent}
    <div
      class="row actions"
      {@attach (row) => void (mayScroll && row.parentElement?.scrollIntoView({ block: "nearest" }))}
    >
      {#if review}
        <CommandButton command="acceptLesion" class="compact" pressed={status === "accepted"}>
          <Check size={13} />Accept
        </CommandButton>
        <CommandButton command="rejectLesion" class="compact"><X size={13} />Reject</CommandButton>
        <CommandButton command="relabelLesion" class="compact"><Tag size={12} color={colour} />Relabel</CommandButton>
      {/if}
      <CommandButton command="revertLesion" class="compact">
        <RotateCcw size={12} />{review ? "Revert" : "Bring it back"}
      </CommandButton>
    </div>
  {/if}
</li>

<style>
  .accepted {
    color: var(--accent);
  }
  .gone :is(strong, span) {
    color: var(--quiet);
  }
  .gone .figure {
    text-decoration: line-through;
  }
</style>
