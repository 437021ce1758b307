<script lang="ts">
  import SaveFailure from "../cases/SaveFailure.svelte";
  import Questions from "../cases/Questions.svelte";
  import CheckStep from "../check/CheckStep.svelte";
  import CompareStep from "../follow-up/CompareStep.svelte";
  import OpenStep from "../open/OpenStep.svelte";
  import Welcome from "../open/Welcome.svelte";
  import ReadStep from "../read/ReadStep.svelte";
  import ReportStep from "../report/ReportStep.svelte";
  import SettingsDialog from "../settings/SettingsDialog.svelte";
  import { app } from "../state/app.svelte.ts";
  import { display } from "../state/display.svelte.ts";
  import TransferDialogs from "../transfer/TransferDialogs.svelte";
  import AboutDialog from "./AboutDialog.svelte";
  import { dialogs } from "./dialogs.svelte.ts";
  import DropZone from "./DropZone.svelte";
  import Header from "./Header.svelte";
  import MessageBar from "./MessageBar.svelte";
  import NativeMenu from "./NativeMenu.svelte";
  import ShortcutList from "./ShortcutList.svelte";
  import { pressKey, returnKeysToImages } from "./keys.ts";

  const stopPeeking = (): void => void (display.isPeeking = false);
  /** There the right button is a tool, even while some text is selected. */
  function keepMenuOffImages(event: MouseEvent): void {
    if (event.target instanceof Element && event.target.closest("[role=img]")) event.preventDefault();
  }
</script>

<svelte:window
  onkeydown={pressKey}
  onkeyup={stopPeeking}
  onblur={stopPeeking}
  onclick={returnKeysToImages}
  oncontextmenu={keepMenuOffImages}
/>

<Header />
<SaveFailure />
<MessageBar />
<main>
  {#if app.case && app.step !== "open"}
    {#key app.case.run}
      {#if app.step === "read"}
        <ReadStep shown={app.case} />
      {:else if app.step === "compare"}
        <CompareStep shown={app.case} />
      {:else if app.step === "report"}
        <ReportStep shown={app.case} />
      {:else}
        <CheckStep shown={app.case} />
      {/if}
    {/key}
  {:else if app.input}
    {#key app.input}<OpenStep input={app.input} />{/key}
  {:else}
    <Welcome />
  {/if}
</main>
<DropZone />
<Questions />
<TransferDialogs />
<NativeMenu />
{#if dialogs.shown === "shortcuts"}
  <ShortcutList />
{:else if dialogs.shown === "settings"}
  <SettingsDialog />
{:else if dialogs.shown === "about" && app.about}
  <AboutDialog about={app.about} />
{/if}

<style>
  main {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }
</style>
