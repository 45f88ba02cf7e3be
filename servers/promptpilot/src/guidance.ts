export const AGENT_WORKFLOW = `# From a request to a reviewed change

1. **Bound.** Call \`create_task_spec\` with the user's words and \`allowedFiles\`, before any edit.
2. **Measure.** Call \`record_baseline { runChecks: true }\`, so that test totals and checks that already fail are known.
3. **Change** only allowed files and their tests.
4. **Review.** Call \`review_implementation { runChecks: true }\`, mend what it finds, and give the user its report, with what is unverified.
5. **Close** the spec with \`update_task_spec\` once the user accepts the work.

## When you need more

- In a project that is new to you, call \`inspect_project\` and \`get_project_context\`, and read the instruction files.
- If the request is vague, call \`expand_intent\`, and put each blocking question to the user. If the approach is open, show them \`generate_options\`.
- Record answers, and tie criteria to tests, with \`update_task_spec\`. Save what lasts with \`update_project_context\`.
- During long work, \`check_change_scope\` and \`verify_implementation\` each give a part of the review.

## Rules

- Say "done" only after the verdict \`ready-for-human-review\`.
- Never skip, delete or loosen a test, or change a check, to get a pass.
- Never reset, clean, stash or check out over the user's uncommitted work. Undo your own edits with \`restore_baseline\`.
- A wider scope, a flagged change and a new baseline are the user's decisions. Ask; do not approve for them.
- Leave \`.env\` files, keys, and git's hooks and config alone.
- When the retries are used up, stop and ask the user.
`;
