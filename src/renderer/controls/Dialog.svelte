<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import { untrack, type Snippet } from "svelte";
  import { dialogs } from "../shell/dialogs.svelte.ts";

  let { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } = $props();

  let box: HTMLDialogElement;

  function open(): () => void {
    box.showModal();
    untrack(() => dialogs.openCount++);
    return () => queueMicrotask(() => dialogs.openCount--);
  }

  /** The dialog's own close event comes a frame late, and a key pressed meanwhile would be lost. */
  function close(): void {
    box.close();
    onclose();
  }
</script>

<dialog aria-label={title} bind:this={box} {@attach open} oncancel={close}>
  <div class="row head">
    <h3 class="grow">{title}</h3>
    <button class="icon" title="Close" onclick={close}><X size={15} /></button>
  </div>
  {@render children()}
</dialog>

<style>
  dialog {
    padding: 14px 20px 18px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--panel);
    color: inherit;
  }
  dialog::backdrop {
    background: #000a;
  }
  .head {
    margin-bottom: 10px;
  }
  h3 {
    font-size: 15px;
  }
</style>
