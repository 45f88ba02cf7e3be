import type { Verdict } from "@plumbline/core/verdict";
import { CircleCheck, CircleDashed, type LucideIcon, OctagonAlert, Wrench } from "lucide-react";
import type { ReactNode } from "react";
import { Badge, type Tone } from "./basics.js";

export const VERDICTS: Readonly<Record<Verdict | "none", { label: string; tone: Tone; Icon: LucideIcon }>> = {
  "ready-for-human-review": { label: "Ready for review", tone: "good", Icon: CircleCheck },
  "needs-changes": { label: "Needs changes", tone: "warn", Icon: Wrench },
  blocked: { label: "Blocked", tone: "bad", Icon: OctagonAlert },
  none: { label: "Not judged", tone: "plain", Icon: CircleDashed },
};

export function VerdictBadge({ verdict }: { verdict: Verdict | undefined }): ReactNode {
  const { label, tone, Icon } = VERDICTS[verdict ?? "none"];
  return (
    <Badge tone={tone}>
      <Icon />
      {label}
    </Badge>
  );
}
