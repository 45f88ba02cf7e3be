import { Refusal } from "../../kernel/index.js";
import { CONFIG_NAMES, type EnhanceConfig, type EnhanceSettings, unknownProfile } from "./config.js";

export interface Layer {
  name: string;
  settings: EnhanceSettings;
}

/** The parts of the config that apply to a request, the weakest first. */
export function configLayers(config: EnhanceConfig | undefined, request: string, chosen: string | undefined): Layer[] {
  const profiles = config?.profiles ?? new Map<string, EnhanceSettings>();
  if (chosen && chosen !== "default" && !profiles.has(chosen)) {
    throw new Refusal(
      "unknown-profile",
      `In ${config?.path ?? `this project, which has no ${CONFIG_NAMES[0]},`} ${unknownProfile(chosen, profiles.keys())}.`,
      profiles.size > 0
        ? `Use one of: ${[...profiles.keys()].join(", ")}.`
        : "Leave profile out, or define it in that file.",
    );
  }
  const profile = (name: string | undefined): Layer[] => {
    const settings = name ? profiles.get(name) : undefined;
    return settings ? [{ name: `profile ${name}`, settings }] : [];
  };
  const triggered = (config?.triggers ?? []).flatMap((trigger, index) =>
    trigger.matches(request)
      ? [...profile(trigger.profile), { name: `trigger ${index + 1}`, settings: trigger.enhance }]
      : [],
  );
  return [...profile("default"), ...triggered, ...profile(chosen)];
}

/** For each setting the last layer that gives it a value wins; lists are replaced, not joined. */
export function merged(layers: readonly EnhanceSettings[]): EnhanceSettings {
  const hasValue = (value: string | readonly string[] | undefined): boolean =>
    [value ?? []].flat().some((text) => text.trim());
  return Object.fromEntries(layers.flatMap((layer) => Object.entries(layer).filter(([, value]) => hasValue(value))));
}
