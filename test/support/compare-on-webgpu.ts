// Prints how WebGPU does. It is a process of its own, since the Vulkan loader is found only at start-up.
import { checkProvider, compareWithCpu } from "../../src/main/pipeline/networks/check-provider.ts";
import { BUNDLED_MODELS, readManifest } from "../../src/main/pipeline/networks/manifest.ts";

const models = await readManifest(BUNDLED_MODELS);
const agrees: Record<string, boolean> = {};
for (const model of models) agrees[model.name] = (await compareWithCpu([model, 16], "webgpu")).agrees;
console.log(JSON.stringify({ agrees, verdict: await checkProvider("webgpu", models) }));
