import { defineConfig } from "vitest/config";

const project = (name: string, testTimeout: number, fileParallelism: boolean, globalSetup: string[] = []) => ({
  extends: true as const,
  test: {
    name,
    include: [`test/${name}/**/*.test.ts`],
    testTimeout,
    hookTimeout: testTimeout,
    fileParallelism,
    globalSetup,
  },
});

export default defineConfig({
  test: {
    setupFiles: ["test/support/setup.ts"],
    projects: [
      project("unit", 60_000, true),
      project("integration", 600_000, false),
      project("e2e", 600_000, false),
      project("package", 600_000, false, ["test/package/support/build-packages.ts"]),
    ],
  },
});
