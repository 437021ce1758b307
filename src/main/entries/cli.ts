#!/usr/bin/env node
import { runCommandLine } from "../cli/program.ts";

// Not awaited: lazily loaded chunks import from this bundle, and would wait for it for ever.
void runCommandLine(process.argv.slice(2));
