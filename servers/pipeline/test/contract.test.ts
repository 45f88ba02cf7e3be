import { describeContract } from "@plumbline/server-kit/contract";

describeContract({
  name: "pipeline",
  samples: [
    ["search_skills", { query: "score a prompt", limit: 2 }],
    ["judge_dredd", { prompt: "Write a haiku.", earlier_scorecards: ["Overall Rating: 5/10"] }],
    [
      "prompt_pipeline",
      {
        mode: "optimize-only",
        input: "Write a haiku.",
        tests: [{ input: "rain", assert: [{ type: "not-icontains", value: "sorry" }] }],
      },
    ],
    ["list_runs", {}],
  ],
});
