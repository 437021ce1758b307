<script lang="ts">
  import type { Outcome, Request } from "../../core/ipc/contract.ts";
  import type { FolderSetting, SettingsView } from "../../core/ipc/settings.ts";
  import { bridge } from "../bridge/bridge.ts";
  import Dialog from "../controls/Dialog.svelte";
  import Note from "../controls/Note.svelte";
  import { closeDialog } from "../shell/dialogs.svelte.ts";
  import { app } from "../state/app.svelte.ts";
  import { veil, veilWithin } from "../state/privacy.svelte.ts";
  import FolderChoice from "./FolderChoice.svelte";
  import LetterheadChoice from "./LetterheadChoice.svelte";
  import ProviderChoice from "./ProviderChoice.svelte";

  let settings = $state.raw<SettingsView>();
  let failure = $state<string>();
  let lastTaken: Promise<unknown> = Promise.resolve();

  async function take(request: Promise<Outcome<SettingsView>>): Promise<void> {
    const outcome = await (lastTaken = request);
    failure = outcome.status === "failed" ? outcome.message : undefined;
    if (outcome.status === "done") settings = outcome.value;
  }

  const change = (change: Request<"changeSettings">): Promise<void> => take(bridge.request("changeSettings", change));

  const changeFolder = (how: "chooseFolder" | "resetFolder", which: FolderSetting): Promise<void> =>
    take(bridge.request(how, { which })).then(() => app.refresh());

  function close(): void {
    closeDialog();
    void lastTaken.then(() => app.refresh());
  }

  void take(bridge.request("settings", {}));
</script>

<Dialog title="Settings" onclose={close}>
  <div class="columns">
    {#if settings}
      <div class="stack">
        <LetterheadChoice letterhead={settings} {change} changeLogo={(how) => take(bridge.request(how, {}))} />
        <FolderChoice
          title="Case folder"
          folder={veil(settings.caseFolder)}
          isDefault={settings.isDefaultCaseFolder}
          remark="Cases hold patient details. Those already saved are not moved."
          change={(how) => changeFolder(how, "caseFolder")}
        />
      </div>
      <div class="stack">
        <label class="stack model">
          <h2>Model offered first</h2>
          <select bind:value={() => app.models.at(0)?.name, (model) => change({ model }).then(() => app.refresh())}>
            {#each app.models as { name, title } (name)}<option value={name}>{title}</option>{/each}
          </select>
        </label>
        <FolderChoice
          title="Model folder"
          folder={settings.modelFolder ? veil(settings.modelFolder) : "None: the bundled networks are used"}
          isDefault={!settings.modelFolder}
          remark="Networks that you have trained and exported."
          change={(how) => changeFolder(how, "modelFolder")}
        />
        <ProviderChoice chosen={settings.provider} choose={(provider) => change({ provider })} />
      </div>
    {/if}
  </div>
  {#if failure}<div role="alert"><Note tone="error">{veilWithin(failure)}</Note></div>{/if}
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: 390px 480px;
    gap: 24px;
  }
  .columns > .stack {
    gap: 20px;
  }
  .columns > .stack + .stack {
    padding-left: 24px;
    border-left: 1px solid var(--line);
  }
  [role="alert"] {
    max-width: 890px;
    margin-top: 14px;
  }
</style>
