import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    // Generous, because no test measures speed: that is the job of bench/.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    coverage: { include: ["src/**/*.ts"], exclude: ["src/web/**"] },
  },
});
