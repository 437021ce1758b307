<script lang="ts">
  import type { Snippet } from "svelte";
  import Dialog from "../controls/Dialog.svelte";

  interface Props {
    title: string;
    /** The words on the button that changes nothing. */
    decline: string;
    onclose: () => void;
    children: Snippet;
    action: Snippet;
  }
  let { title, decline, onclose, children, action }: Props = $props();
</script>

<Dialog {title} {onclose}>
  <div class="stack">
    {@render children()}
    <div class="row">
      <button onclick={onclose}>{decline}</button>
      {@render action()}
    </div>
  </div>
</Dialog>

<style>
  .stack {
    gap: 12px;
    width: 420px;
    overflow-wrap: anywhere;
  }
  .row {
    justify-content: end;
    margin-top: 6px;
  }
  .row :global(button) {
    height: 34px;
    padding: 0 16px;
  }
  .row :global(.danger) {
    border-color: var(--error);
    color: var(--error);
  }
</style>
