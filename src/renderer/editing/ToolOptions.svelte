<script lang="ts">
  import Amount from "../controls/Amount.svelte";
  import { LABEL_NAMES } from "../../core/imaging/labels.ts";
  import { PLANES } from "../../core/imaging/planes.ts";
  import { subtractionOf } from "../read/subtraction-of.ts";
  import type { EditTool } from "./edit-tool.ts";
  import Either from "./Either.svelte";
  import Pick from "./Pick.svelte";
  import RangeChoice from "./RangeChoice.svelte";
  import type { Workbench } from "./workbench.ts";

  let { workbench, tool }: { workbench: Workbench; tool: EditTool } = $props();

  const { options, shown } = $derived(workbench.editor);
  const picture = $derived(
    (shown.navigation.showsSubtraction && subtractionOf(shown)) ||
      (shown.shownRole && shown.pictureOf(shown.shownRole)),
  );
  const COVERED: [number | undefined, string][] = [[undefined, "Any label"], [0, "Unlabelled voxels"], ...LABEL_NAMES];
  const SCOPES: [typeof options.onlyIn, string][] = [
    [undefined, "The whole volume"],
    ...PLANES.map((plane): [typeof plane, string] => [plane, `This ${plane} slice`]),
  ];
</script>

{#snippet limit(erases: boolean)}
  {#if erases}
    <Pick label="Erases" names={COVERED.filter(([label]) => label !== 0)} bind:value={options.onlyErases} />
  {:else}
    <Pick label="Paints over" names={COVERED} bind:value={options.onlyOver} />
  {/if}
{/snippet}

{#each tool.settings ?? [] as setting (setting)}
  {const { label, unit, range, step } = $derived(setting)}
  <Amount {label} {unit} {range} {step} value={setting.value} onchange={(value) => setting.set(value)} />
{/each}
{#each tool.choices ?? [] as choice (choice)}
  {#if choice === "ball"}
    <Either label="Shape" names={["2-D", "3-D"]} bind:value={options.isBall} />
  {:else if choice === "removes"}
    <Either label="Action" names={["Add", "Remove"]} bind:value={options.removes} />
    {@render limit(options.removes)}
  {:else if choice === "sides"}
    <Either label="Sides" names={["Curved", "Straight"]} bind:value={options.hasStraightSides} />
  {:else if choice === "outside"}
    <Either label="Side" names={["Inside", "Outside"]} bind:value={options.cutsOutside} />
  {:else if choice === "replaces"}
    <Either label="In the box" names={["Only add", "Replace"]} bind:value={options.replaces} />
  {:else if choice === "onlyOver" || choice === "onlyErases"}
    {@render limit(choice === "onlyErases")}
  {:else if choice === "onlyIn"}
    <Pick label="Where" names={SCOPES} bind:value={options.onlyIn} />
  {:else if picture}
    <RangeChoice intensities={workbench.toolbox.intensities} {picture} />
  {/if}
{/each}
