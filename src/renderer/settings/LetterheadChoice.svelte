<script lang="ts">
  import type { Request } from "../../core/ipc/contract.ts";
  import { LONGEST_INSTITUTION, LONGEST_READER, PAPERS, type Letterhead } from "../../core/letterhead.ts";
  import { privacy, veil } from "../state/privacy.svelte.ts";

  interface Props {
    letterhead: Letterhead;
    change: (change: Request<"changeSettings">) => unknown;
    changeLogo: (how: "chooseLogo" | "removeLogo") => unknown;
  }
  let { letterhead, change, changeLogo }: Props = $props();

  // Each key is saved as it is typed, and the answers that follow must not overwrite later keys.
  // svelte-ignore state_referenced_locally
  const typed = $state({ institution: letterhead.institution, reader: letterhead.reader });
  const type = (field: keyof typeof typed, text: string): unknown => change({ [field]: (typed[field] = text) });

  async function paint(canvas: HTMLCanvasElement, png: Uint8Array): Promise<void> {
    const picture = await createImageBitmap(new Blob([png.slice()]));
    Object.assign(canvas, { width: picture.width, height: picture.height }).getContext("2d")?.drawImage(picture, 0, 0);
  }
</script>

<section class="stack" aria-label="Reports">
  <h2>Reports</h2>
  <label class="stack">
    <span class="quiet">Institution</span>
    <textarea
      rows="3"
      maxlength={LONGEST_INSTITUTION}
      placeholder="Name, department and address"
      disabled={privacy.isHiding}
      bind:value={() => veil(typed.institution), (text) => type("institution", text)}></textarea>
  </label>
  <div class="stack" role="group" aria-label="Logo">
    <span class="quiet">Logo</span>
    <div class="row">
      <div class="grow logo">
        {#if letterhead.logo && !privacy.isHiding}
          {const logo = $derived(letterhead.logo)}
          <canvas data-testid="logo" {@attach (canvas) => void paint(canvas, logo)}></canvas>
        {:else}
          <p class="quiet small">{letterhead.logo ? "Hidden" : "None. A PNG or JPEG picture."}</p>
        {/if}
      </div>
      <button class="compact" onclick={() => changeLogo("chooseLogo")}>Choose…</button>
      <button class="compact" disabled={!letterhead.logo} onclick={() => changeLogo("removeLogo")}>Remove</button>
    </div>
  </div>
  <label class="stack">
    <span class="quiet">Reader</span>
    <input
      type="text"
      maxlength={LONGEST_READER}
      placeholder="The name that signing proposes"
      disabled={privacy.isHiding}
      bind:value={() => veil(typed.reader), (text) => type("reader", text)}
    />
  </label>
  <div class="row" role="group" aria-label="Paper">
    <span class="quiet grow">Paper</span>
    <div class="choices">
      {#each PAPERS as paper (paper)}
        <button aria-pressed={letterhead.paper === paper} onclick={() => change({ paper })}>{paper}</button>
      {/each}
    </div>
  </div>
</section>

<style>
  section {
    gap: 10px;
  }
  section > .stack {
    gap: 3px;
  }
  .logo {
    display: flex;
    align-items: center;
    height: 44px;
  }
  canvas {
    box-sizing: content-box;
    max-width: calc(100% - 8px);
    max-height: 36px;
    padding: 4px;
    border-radius: 4px;
    background: white;
  }
</style>
