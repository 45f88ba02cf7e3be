import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const source = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

// Node reads these certificates at each start, and the tests start it thousands of times. Only `--mode outside` downloads.
if (!process.argv.includes("outside")) delete process.env.NODE_EXTRA_CA_CERTS;

export default defineConfig(({ mode }) => ({
  resolve: {
    alias: [
      { find: /^@plumbline\/core\/(\w+)$/, replacement: source("packages/core/src/$1/index.ts") },
      { find: /^@plumbline\/server-kit$/, replacement: source("packages/server-kit/src/index.ts") },
      { find: "@plumbline/server-kit/node", replacement: source("packages/server-kit/src/node/index.ts") },
      { find: "@plumbline/server-kit/client", replacement: source("packages/server-kit/src/mcp/client.ts") },
      { find: "@plumbline/server-kit/contract", replacement: source("packages/server-kit/test/support/contract.ts") },
      { find: "@plumbline/server-kit/testing", replacement: source("packages/server-kit/test/support/index.ts") },
    ],
  },
  test: {
    // `--mode outside` runs the slow tests that install packages and other people's clients.
    include:
      mode === "outside"
        ? ["test/outside/*.test.ts"]
        : ["{packages,servers}/*/test/**/*.test.ts", "test/{,verdict/}*.test.ts"],
    globalSetup: mode === "outside" ? ["test/outside/install.ts"] : [],
    // Most tests wait for child processes, so no core is kept back.
    maxWorkers: "100%",
    setupFiles: ["packages/server-kit/test/support/setup.ts"],
    // Tests start real processes; the limit only catches a hang, also on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    coverage: {
      include: ["{packages,servers}/*/src/**/*.ts"],
      // These run inside workerd or a browser, where nothing is counted.
      exclude: ["packages/server-kit/src/worker/**", "servers/*/src/worker.ts", "packages/ui/src/page/**"],
      reporter: ["text-summary", "html"],
      thresholds: { lines: 80, statements: 80, functions: 80, branches: 80 },
    },
  },
}));
