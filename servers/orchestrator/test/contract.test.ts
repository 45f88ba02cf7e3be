import { describeContract } from "@plumbline/server-kit/contract";

const AGENTS = { version: 1, agents: { mine: { command: [process.execPath, "--version"] } } };

describeContract({
  name: "orchestrator",
  home: { "agents.json": JSON.stringify(AGENTS) },
  samples: [
    ["agents_list", {}],
    ["agents_start", { agent: "mine", jobs: 1 }],
    ["agents_scale", { jobs: 3 }],
    ["agents_health", { agent: "mine" }],
    ["agents_logs", { lines: 5 }],
    ["agents_stop", {}],
  ],
});
