import { Graph, layout } from "@dagrejs/dagre";
import { Workflow } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import type { TaskCard } from "../../server/plan/endpoints.js";
import { Empty, Prose } from "../parts/basics.js";
import { useRoute } from "../route.js";
import { counted } from "../words.js";
import { STATUSES } from "./status.js";

/** More can be neither laid out quickly nor read. */
const MOST_NODES = 120;
const NODE = { width: 184, height: 66 };

interface Point {
  x: number;
  y: number;
}

/** The tasks that take part in a dependency, the nearest to `seeds` first. */
function nearest(tasks: readonly TaskCard[], seeds: readonly TaskCard[]): { chosen: TaskCard[]; linked: number } {
  const neighbours = new Map<string, string[]>();
  function link(from: string, to: string): void {
    if (!neighbours.has(from)) neighbours.set(from, []);
    neighbours.get(from)?.push(to);
  }
  for (const { id, dependsOn } of tasks) {
    for (const other of dependsOn) {
      link(id, other);
      link(other, id);
    }
  }
  const found = new Set<string>();
  for (const seed of seeds) {
    const queue = neighbours.has(seed.id) ? [seed.id] : [];
    for (const id of queue) {
      if (found.has(id) || found.size === MOST_NODES) continue;
      found.add(id);
      queue.push(...(neighbours.get(id) ?? []));
    }
  }
  return { chosen: tasks.filter(({ id }) => found.has(id)), linked: neighbours.size };
}

function layOut(shape: readonly (readonly [id: string, dependsOn: string[]])[]) {
  const graph = new Graph().setGraph({ rankdir: "LR", nodesep: 16, ranksep: 48, marginx: 20, marginy: 20 });
  for (const [id] of shape) graph.setNode(id, { ...NODE });
  for (const [id, dependsOn] of shape)
    for (const other of dependsOn) if (graph.hasNode(other)) graph.setEdge(other, id, {});
  layout(graph);
  return graph;
}

/** Leaves and arrives level, through the places that the layout kept free. */
function curveOf(from: Point, through: readonly Point[], to: Point): string {
  const points = [{ x: from.x + NODE.width / 2, y: from.y }, ...through, { x: to.x - NODE.width / 2, y: to.y }];
  const segments = points.map(({ x, y }, at) => {
    const last = points[at - 1];
    return last ? `C${(last.x + x) / 2},${last.y} ${(last.x + x) / 2},${y} ${x},${y}` : `M${x},${y}`;
  });
  return segments.join(" ");
}

export function DependencyGraph({
  tasks,
  matching,
}: {
  tasks: readonly TaskCard[];
  matching: readonly TaskCard[];
}): ReactNode {
  const { params, linkWith } = useRoute();
  const isOpen = ({ status }: TaskCard): boolean => status !== "completed" && status !== "cancelled";
  const seeds = [...tasks.filter(({ id }) => id === params.task), ...matching.filter(isOpen), ...matching];
  const { chosen, linked } = nearest(tasks, seeds);
  // A change of status must not move anything.
  const shape = JSON.stringify(chosen.map(({ id, dependsOn }) => [id, dependsOn]));
  const graph = useMemo(() => layOut(JSON.parse(shape)), [shape]);
  if (chosen.length === 0) return <Empty Icon={Workflow} title="None of these tasks waits for another" />;

  const { width, height } = graph.graph();
  const remarks = [
    "An arrow leads from a task to one that waits for it.",
    chosen.length < linked &&
      `This shows ${chosen.length} of ${linked.toLocaleString("en")} linked tasks: search, or choose one, to see others.`,
    linked < tasks.length && `Left out: ${counted(tasks.length - linked, "task")} with no dependency either way.`,
  ];
  return (
    <>
      <p className="muted">{remarks.filter(Boolean).join(" ")}</p>
      <section className="card graph" aria-label="Dependency graph">
        <div style={{ width, height }}>
          <svg width={width} height={height} aria-hidden="true">
            <marker id="arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6" orient="auto">
              <path d="M0 0 8 4 0 8z" />
            </marker>
            {graph.edges().map((edge) => {
              const [from, to] = [graph.node(edge.v), graph.node(edge.w)];
              const points: Point[] = graph.edge(edge).points;
              const through = points.filter(({ x }) => x > from.x + NODE.width && x < to.x - NODE.width);
              const isChosen = edge.v === params.task || edge.w === params.task;
              return (
                <path
                  key={`${edge.v} ${edge.w}`}
                  className={isChosen ? "edge chosen" : "edge"}
                  d={curveOf(from, through, to)}
                  markerEnd="url(#arrow)"
                />
              );
            })}
          </svg>
          {chosen.map(({ id, title, status }) => {
            const { x, y } = graph.node(id);
            return (
              <a
                key={id}
                className={`node tone-${STATUSES[status].tone}`}
                href={linkWith({ task: id })}
                title={title}
                aria-current={params.task === id || undefined}
                style={{ ...NODE, left: x - NODE.width / 2, top: y - NODE.height / 2 }}
              >
                <span className="task-title">
                  <Prose text={title} />
                </span>
                <span className="state">{STATUSES[status].label}</span>
              </a>
            );
          })}
        </div>
      </section>
    </>
  );
}
