import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { elapsedMs, type Figure, interleave, ours, startServer, tempRepo } from "../harness/index.js";
import { backlogBoard, GOAL, memoryBoard, plumblineBoard, titleOf } from "./planning/boards.js";

// With the two changes that make the plan, this stops one short of a snapshot: the longest replay that a start can meet.
const CHANGES = 10_237;
const UPDATES_A_ROUND = 20;

type Board = { update(round: number): Promise<unknown> };

/** The mean of a run of updates, so that snapshots and collections count too. */
function timed({ update }: Board, updates = UPDATES_A_ROUND): (round: number) => Promise<number> {
  return async (round) => {
    const total = await elapsedMs(async () => {
      for (let step = 0; step < updates; step++) await update(round * updates + step);
    });
    return total / updates;
  };
}

async function updateFigures(): Promise<Figure[]> {
  const boards = {
    small: await plumblineBoard(1_000),
    large: await plumblineBoard(10_000),
    memory: await memoryBoard(1_000),
    backlog: await backlogBoard(1_000),
  };
  const { small, large, memory, backlog } = await interleave(
    {
      small: timed(boards.small),
      large: timed(boards.large),
      memory: timed(boards.memory),
      backlog: timed(boards.backlog, 1),
    },
    { rounds: 21 },
  );
  await Promise.all(Object.values(boards).map((board) => board.close()));
  return [
    { name: "server-memory: add_observations at 1,000 entities, not synced", value: memory, unit: "ms" },
    { name: "Backlog.md: status update at 1,000 tasks", value: backlog, unit: "ms" },
    { name: "Durable status update at 1,000 tasks", value: small, unit: "ms", atMost: memory },
    { name: "Times faster than Backlog.md", value: backlog / small, unit: "×", atLeast: 50 },
    {
      name: `Update at 10,000 tasks (${large.toFixed(2)} ms) against 1,000`,
      value: large / small,
      unit: "×",
      atMost: 2,
    },
  ];
}

async function chainFigures(): Promise<Figure[]> {
  const boards = await Promise.all([1_000, 10_000].map((size) => plumblineBoard(size, { chained: true })));
  const { small, large } = await interleave({ small: timed(boards[0]), large: timed(boards[1]) }, { rounds: 21 });
  await Promise.all(boards.map((board) => board.close()));
  return [{ name: "The same when each task depends on the one before", value: large / small, unit: "×", atMost: 2 }];
}

async function coldStartFigures(): Promise<Figure[]> {
  const board = await plumblineBoard(1_000);
  for (let round = 0; round < CHANGES; round++) await board.update(round);
  await board.close();
  const firstBoard = (cwd: string) => async () => {
    const start = performance.now();
    const server = await startServer(ours("planning"), { cwd });
    await server.call("get_tasks");
    const elapsed = performance.now() - start;
    await server.close();
    return elapsed;
  };
  const { empty, long } = await interleave(
    { empty: firstBoard(tempRepo()), long: firstBoard(board.cwd) },
    { rounds: 15 },
  );
  return [
    { name: "Spawn to the first get_tasks, empty plan", value: empty, unit: "ms" },
    {
      name: `The same with 1,000 tasks and over 10,000 changes (${Math.round(long)} ms)`,
      value: long / empty,
      unit: "×",
      atMost: 1.5,
    },
  ];
}

async function tokenFigures(): Promise<Figure[]> {
  const size = 30;
  const board = await plumblineBoard(size, { descriptions: false });
  const whole = countTokens(String(await board.call("get_tasks")));
  let titles = countTokens(GOAL.title) + countTokens(GOAL.description);
  let longestReply = 0;
  for (let index = 0; index < size; index++) {
    titles += countTokens(titleOf(index));
    longestReply = Math.max(longestReply, countTokens(String(await board.update(index))));
  }
  await board.close();
  return [
    {
      name: "Board of 30 tasks: cost of a task beyond its title, with its share of the legend",
      value: (whole - titles) / size,
      unit: "tokens",
      atMost: 10,
    },
    { name: "Longest reply to a status update", value: longestReply, unit: "tokens", atMost: 80 },
  ];
}

/** Updates beside two other servers, a cold start behind a long history, and what the board costs a model. */
export default async function planning(): Promise<Figure[]> {
  return [
    ...(await updateFigures()),
    ...(await chainFigures()),
    ...(await coldStartFigures()),
    ...(await tokenFigures()),
  ];
}
