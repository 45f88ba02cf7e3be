import { elapsedMs, type Figure, ours, startServer, tempRepo, writeFiles } from "../harness/index.js";

function testFile(count: number, plus: number): Record<string, string> {
  const lines = Array.from({ length: count }, (_, at) => `  expect(price(${at})).toBe(${at + plus});`);
  return { "test/prices.test.js": `test("prices", () => {\n${lines.join("\n")}\n});\n` };
}

/** A whole `check_change_scope` call, after every expected value of one long test has changed. */
async function timeFor(count: number): Promise<number> {
  const root = tempRepo(testFile(count, 0));
  const server = await startServer(ours("promptpilot"), { cwd: root });
  await server.call("create_task_spec", { request: "Raise the prices", allowedFiles: ["src/**"] });
  writeFiles(root, testFile(count, 1));
  const time = await elapsedMs(async () => {
    const { integrity } = (await server.call("check_change_scope")) as { integrity: unknown[] };
    if (integrity.length === 0) throw new Error("The changed values were not found.");
  });
  await server.close();
  return time;
}

export default async function syntax(): Promise<Figure[]> {
  const [small, large] = [await timeFor(6_000), await timeFor(20_000)];
  return [
    { name: "6,000 changed expected values", value: small, unit: "ms" },
    { name: "20,000 changed expected values", value: large, unit: "ms" },
    {
      name: "time for each changed value, 20,000 against 6,000",
      value: large / 20 / (small / 6),
      unit: "×",
      atMost: 1.5,
    },
  ];
}
