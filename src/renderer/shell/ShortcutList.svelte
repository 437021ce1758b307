<script lang="ts">
  import { commandEntries, shownKey } from "../../core/commands.ts";
  import { MENUS } from "../../core/commands/command.ts";
  import Dialog from "../controls/Dialog.svelte";
  import { closeDialog } from "./dialogs.svelte.ts";

  const MOUSE = [
    ["Left", "The chosen tool"],
    ["Ctrl+left", "Erase, with a tool that paints"],
    ["Alt+left", "Crosshair, with a tool that draws"],
    ["Wheel", "Scroll through the slices"],
    ["Ctrl+wheel", "Zoom"],
    ["Right drag", "Window and level"],
    ["Middle drag", "Pan; also Shift+drag"],
    ["Double click", "Enlarge a view, and back"],
  ];
  const keysOf = (menu: string): (string | undefined)[][] =>
    commandEntries().flatMap(([, command]) =>
      command.menu === menu && command.keys ? [[shownKey(command), command.title.replace("…", "")]] : [],
    );
  const lists = [{ title: "Mouse", rows: MOUSE }, ...MENUS.map((title) => ({ title, rows: keysOf(title) }))];
</script>

<Dialog title="Mouse and keys" onclose={closeDialog}>
  <div class="columns small">
    {#each lists.filter(({ rows }) => rows.length > 0) as { title, rows } (title)}
      <h2>{title}</h2>
      <dl>
        {#each rows as [how, does] (how)}
          <div>
            <dt>{how}</dt>
            <dd class="quiet">{does}</dd>
          </div>
        {/each}
      </dl>
    {/each}
  </div>
</Dialog>

<style>
  .columns {
    width: min(1180px, 90vw);
    columns: 270px;
    gap: 24px;
  }
  h2 {
    padding-bottom: 4px;
    color: var(--accent);
    break-after: avoid;
  }
  dl {
    margin-bottom: 14px;
  }
  dl div {
    display: grid;
    grid-template-columns: 88px 1fr;
    padding: 1.5px 0;
    break-inside: avoid;
  }
  dt {
    font-weight: 550;
  }
</style>
