import type { Person } from "@plumbline/core/kernel";
import { openPipeline, type Pipeline, type PipelineOptions } from "@plumbline/core/pipeline";
import type { Catalog } from "@plumbline/core/skills";
import type { Call } from "@plumbline/server-kit";

export interface Context {
  catalog(): Promise<Catalog>;
  pipeline(): Promise<Pipeline>;
  readonly person: Person;
}

/** Makes each call's context, on any platform. The catalog and the loop load once, on first use. */
export function contextMaker(options: PipelineOptions): (call: Call) => Context {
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
  return ({ person }) => ({ catalog, pipeline, person });
}
