<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import { app } from "../state/app.svelte.ts";
  import { MOUSE_ACTIONS, SHORTCUTS } from "./shortcuts.ts";

  const KEY_ACTIONS = SHORTCUTS.map(({ keys, shown, does }) => [shown ?? keys.join(" "), does]);
</script>

<dialog aria-label="Mouse and keys" {@attach (box) => box.showModal()} onclose={() => (app.showsShortcuts = false)}>
  <form class="row" method="dialog">
    <h3 class="grow">Mouse and keys</h3>
    <button class="icon" title="Close"><X size={15} /></button>
  </form>
  {#each [MOUSE_ACTIONS, KEY_ACTIONS] as actions, index (index)}
    <dl>
      {#each actions as [how, does] (how)}
        <dt>{how}</dt>
        <dd class="quiet">{does}</dd>
      {/each}
    </dl>
  {/each}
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
  dl {
    display: grid;
    grid-template-columns: 150px 300px;
    gap: 4px 12px;
    margin-top: 10px;
    padding-top: 10px;
    border-top: 1px solid var(--line);
  }
  dt {
    word-spacing: 1px;
    font-weight: 550;
  }
</style>
