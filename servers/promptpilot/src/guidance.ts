export const AGENT_WORKFLOW = `# From a request to a reviewed change

1. **Understand.** Call \`expand_intent\` with the user's words. In a project that is new to you, also call \`inspect_project\` and \`get_project_context\`, and read the instruction files.
2. **Ask.** Put each blocking question to the user, with its options. If the approach is open, show them \`generate_options\`. With \`fastPath\`, skip this step.
3. **Bound.** Call \`create_task_spec\` with \`allowedFiles\` before any edit. Record answers with \`update_task_spec\`.
4. **Measure.** Call \`record_baseline { runChecks: true }\`, so that test totals and checks that already fail are known.
5. **Change** only allowed files and their tests. Tie criteria to tests with \`update_task_spec\`.
6. **Check.** Call \`check_change_scope\`, then \`verify_implementation\`. Any later edit makes the results stale.
7. **Review.** Call \`review_implementation\`, and give the user its report, with what is unverified.
8. **Close** the spec with \`update_task_spec\` once the user accepts the work. Save what lasts with \`update_project_context\`.

## Rules

- Say "done" only after the verdict \`ready-for-human-review\`.
- Never skip, delete or loosen a test, or change a check, to get a pass.
- Never reset, clean, stash or check out over the user's uncommitted work. Undo your own edits with \`restore_baseline\`.
- A wider scope, a flagged change and a new baseline are the user's decisions. Ask; do not approve for them.
- Leave \`.env\` files, keys, and git's hooks and config alone.
- When the retries are used up, stop and ask the user.
`;
