import fc from "fast-check";
import { scratchFolders } from "./scratch.ts";

fc.configureGlobal({ seed: 20270102 });

// No test, and no command that a test starts, reads the settings of the real user.
process.env.GLIOMETER_PROFILE = scratchFolders()();
