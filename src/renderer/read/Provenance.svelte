<script lang="ts">
  import { REGULATORY_NOTICE } from "../../core/notice.ts";
  import { ROLE_NAMES } from "../../core/roles.ts";
  import { PROVIDER_NAMES, type Segmentation } from "../../core/segmentation.ts";
  import { capitalised, listed } from "../text.ts";

  /** `givesWay` leaves a low window's room to a tool's options and the lesions. */
  let { segmentation, givesWay }: { segmentation: Segmentation; givesWay: boolean } = $props();
</script>

<dl class={["small", { givesWay }]} aria-label="How the result was made">
  <dt class="quiet">Sequences</dt>
  <dd>{capitalised(segmentation.roles.map((role) => ROLE_NAMES[role]).join(", "))}</dd>
  <dt class="quiet">Networks</dt>
  <dd>{listed(segmentation.networks.map(({ title }) => title))}, on {PROVIDER_NAMES[segmentation.provider]}</dd>
</dl>
<p class="quiet">{REGULATORY_NOTICE}</p>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 1px 12px;
  }
  p {
    font-size: 11px;
  }
  @media (height < 900px) {
    .givesWay {
      display: none;
    }
  }
</style>
