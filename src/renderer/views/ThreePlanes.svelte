<script lang="ts">
  import type { Marking } from "../imaging/markings.ts";
  import type { Picture } from "../imaging/picture.ts";
  import { PLANES } from "../imaging/planes.ts";
  import type { Navigation } from "../state/navigation.svelte.ts";
  import type { ViewTool } from "./view-tool.ts";
  import View from "./View.svelte";

  interface Props {
    picture: Picture;
    markings: readonly Marking[];
    navigation: Navigation;
    tool: ViewTool;
  }
  let { picture, markings, navigation, tool }: Props = $props();
</script>

<div class={{ three: !navigation.enlarged }}>
  {#each navigation.enlarged ? [navigation.enlarged] : PLANES as plane (plane)}
    <View
      {plane}
      {picture}
      {markings}
      {navigation}
      {tool}
      onenlarge={() => (navigation.enlarged = navigation.enlarged ? undefined : plane)}
    />
  {/each}
</div>

<style>
  div {
    display: grid;
    gap: 1px;
    background: var(--line);
  }
  .three {
    grid-template: 1fr 1fr / 4fr 3fr;
  }
  .three > :global(:first-child) {
    grid-row: span 2;
  }
</style>
