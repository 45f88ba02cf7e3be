import { SunMoon } from "lucide-react";
import { type ReactNode, useLayoutEffect, useState } from "react";

export function Brand(): ReactNode {
  return (
    <span className="brand">
      <svg viewBox="0 0 32 32" aria-hidden="true">
        <rect width="32" height="32" rx="8" fill="#4f46e5" />
        <path d="M16 4v9" stroke="#fff" strokeWidth="2" strokeLinecap="round" />
        <path d="M11 13h10l1 4-6 11-6-11z" fill="#fff" />
      </svg>
      <span>Plumbline</span>
    </span>
  );
}

/** A sandboxed frame, as CI systems show reports in, has no storage. The choice then lasts until a reload. */
function withStorage<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** The page follows the system until a person chooses. */
export function ThemeSwitch(): ReactNode {
  const [chosen, setChosen] = useState(() => withStorage((storage) => storage.getItem("theme")) ?? "");
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = chosen;
  }, [chosen]);
  function toggle(): void {
    const isDark = chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    const next = isDark ? "light" : "dark";
    setChosen(next);
    withStorage((storage) => storage.setItem("theme", next));
  }
  return (
    <button type="button" className="icon" aria-label="Switch between light and dark" onClick={toggle}>
      <SunMoon />
    </button>
  );
}
