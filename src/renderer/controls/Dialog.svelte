<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import { untrack, type Snippet } from "svelte";
  import { dialogs } from "../shell/dialogs.svelte.ts";

  let { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } = $props();

  function open(box: HTMLDialogElement): () => void {
    box.showModal();
    untrack(() => dialogs.openCount++);
    return () => queueMicrotask(() => dialogs.openCount--);
  }
</script>

<dialog aria-label={title} {@attach open} {onclose}>
  <form class="row" method="dialog">
    <h3 class="grow">{title}</h3>
    <button class="icon" title="Close"><X size={15} /></button>
  </form>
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
  form {
    margin-bottom: 10px;
  }
  h3 {
    font-size: 15px;
  }
</style>
