import { Enums, metaData, RenderingEngine, setUseCPURendering } from "@cornerstonejs/core";

// Many reading rooms have no usable GPU. One slice at a time is quick without it, and looks the same everywhere.
setUseCPURendering(true);

metaData.addProvider((type: string) =>
  type === (Enums.MetadataModules.GENERAL_SERIES as string) ? { modality: "MR" } : undefined,
);

export const renderingEngine = new RenderingEngine();
