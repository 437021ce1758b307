import { markedIndices, type Mask, type Volume } from "../../../core/image/volume.ts";
import { Refusal } from "../../../core/refusal.ts";
import { mapRoles, ROLE_NAMES, type ByRole } from "../../../core/roles.ts";
import type { TumourModel } from "../networks/manifest.ts";
import type { NetworkInput } from "../networks/run-window.ts";
import { standardise } from "./standardise.ts";

/** Gives each network its input. Networks that clip alike share the standardised sequences. */
export function networkInputs(sequences: ByRole<Volume<Float32Array>>, brain: Mask): (m: TumourModel) => NetworkInput {
  const indices = markedIndices(brain.data);
  const byClipping = new Map<string, ByRole<Float32Array>>();
  return ({ clipPercentiles, inputs }) => {
    const channels =
      byClipping.get(clipPercentiles.join()) ??
      mapRoles(sequences, ({ data }, role) => {
        const channel = standardise(data, indices, clipPercentiles);
        if (channel) return channel;
        throw new Refusal(`The ${ROLE_NAMES[role]} series is blank inside the brain. Choose another, or leave it out.`);
      });
    byClipping.set(clipPercentiles.join(), channels);
    return { size: brain.grid.size, channels: inputs.map((role) => channels[role]) };
  };
}
