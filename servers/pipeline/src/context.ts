import { type Files, type Person, Refusal } from "@plumbline/core/kernel";
import { openPipeline, type Pipeline, type PipelineOptions } from "@plumbline/core/pipeline";
import type { Catalog } from "@plumbline/core/skills";
import type { Call } from "@plumbline/server-kit";

export interface Context {
  catalog(): Promise<Catalog>;
  pipeline(): Promise<Pipeline>;
  /** The folder that a call's `path` is in. */
  project(path: string): Promise<Files>;
  readonly person: Person;
}

export type ProjectFinder = (call: Call, path: string) => Promise<Files>;

export async function noProject(): Promise<never> {
  throw new Refusal(
    "root-needed",
    "This server cannot read your files. Over HTTP that takes a Node server with --root and a token.",
    "Read the files yourself, and pass their content as input and tests.",
  );
}

/** Makes each call's context, on any platform. The catalog and the loop load once, on first use. */
export function contextMaker(
  options: PipelineOptions,
  findProject: ProjectFinder = noProject,
): (call: Call) => Context {
  let loaded: Catalog | undefined;
  let opened: Promise<Pipeline> | undefined;

  async function catalog(): Promise<Catalog> {
    loaded ??= await options.catalog();
    return loaded;
  }
  function pipeline(): Promise<Pipeline> {
    opened ??= openPipeline({ ...options, catalog });
    return opened;
  }
  return (call) => ({ catalog, pipeline, project: (path) => findProject(call, path), person: call.person });
}
