const RESERVED = new Set(
  "and as assert async await break class continue def del elif else except finally for from global if import in is lambda nonlocal not or pass raise return try while with yield user google json os re urllib".split(
    " ",
  ),
);

/** A name that ADK accepts for an agent, and that Python can import as its folder. */
export function pythonName(name: string): string {
  const plain = name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[^a-z\d]+/g, "_")
    .replace(/^_|_$/g, "")
    .slice(0, 60);
  if (!plain) return "agent";
  return RESERVED.has(plain) || /^\d/.test(plain) ? `agent_${plain}` : plain;
}

/** JSON's string escapes are all Python's too. Invisible characters are spelt out, so that a reader sees them. */
function pythonString(text: string): string {
  return JSON.stringify(text).replace(
    /[\u007f-\u009f\u2028-\u202e\u2066-\u2069\ufeff]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function agentModule(name: string, instruction: string, withGitHub: boolean): string {
  const lines = instruction.split(/(?<=\n)/).map((line) => `    ${pythonString(line)}`);
  return `import os

from google.adk.agents import Agent
${withGitHub ? "\nfrom .github_tools import close_issue, comment_on_issue, create_issue, get_issue, list_issues\n" : ""}
INSTRUCTION = (
${lines.join("\n")}
)


def instruction(_context=None) -> str:
    # ADK fills braces in a string instruction from session state. A function's result is used as it is.
    return INSTRUCTION


root_agent = Agent(
    name="${name}",
    model=os.environ.get("ADK_MODEL", "gemini-flash-latest"),
    description="Follows a brief that was written in POML.",
    instruction=instruction,
    tools=[${withGitHub ? "list_issues, get_issue, create_issue, comment_on_issue, close_issue" : ""}],
)
`;
}

export const GITHUB_TOOLS_MODULE = `"""GitHub issue tools. They read GITHUB_TOKEN (or GH_TOKEN) and GITHUB_API_URL."""

import json
import os
import re
import urllib.error
import urllib.parse
import urllib.request


def _call(method, repo, path, body=None):
    if not re.fullmatch(r"\\w[\\w.-]*/(?!\\.+$)[\\w.-]+", repo, re.ASCII):
        return {"status": "error", "error_message": "repo must be owner/name."}
    base = (os.environ.get("GITHUB_API_URL") or "https://api.github.com").rstrip("/")
    request = urllib.request.Request(
        f"{base}/repos/{repo}/issues{path}",
        method=method,
        data=None if body is None else json.dumps(body).encode(),
        headers={
            "Accept": "application/vnd.github+json",
            "Content-Type": "application/json",
            "User-Agent": "adk-agent",
            "X-GitHub-Api-Version": "2022-11-28",
        },
    )
    token = (os.environ.get("GITHUB_TOKEN") or os.environ.get("GH_TOKEN") or "").strip()
    if token:
        # A redirect must not take the token to another host.
        request.add_unredirected_header("Authorization", f"Bearer {token}")
    try:
        with urllib.request.urlopen(request, timeout=30) as response:
            more = 'rel="next"' in response.headers.get("Link", "")
            return {"status": "success", "data": json.load(response), "more": more}
    except urllib.error.HTTPError as error:
        detail = error.read(500).decode(errors="replace")
        return {"status": "error", "error_message": f"GitHub answered {error.code}: {detail}"}
    except (OSError, json.JSONDecodeError) as error:
        return {"status": "error", "error_message": f"GitHub gave no usable answer: {error}"}


def _fields(issue, *extra):
    return {key: issue.get(key) for key in ("number", "title", "state", "html_url", *extra)}


def _one_issue(result):
    if result["status"] == "error":
        return result
    return {"status": "success", "issue": _fields(result["data"], "body")}


def list_issues(repo: str, state: str = "open", page: int = 1) -> dict:
    """Lists a page of the issues of repo (owner/name). state is open, closed or all."""
    query = urllib.parse.urlencode({"state": state, "page": int(page), "per_page": 50})
    result = _call("GET", repo, f"?{query}")
    if result["status"] == "error":
        return result
    issues = [_fields(issue) for issue in result["data"] if "pull_request" not in issue]
    return {"status": "success", "issues": issues, "has_next_page": result["more"]}


def get_issue(repo: str, number: int) -> dict:
    """Reads one issue of repo (owner/name), with its body."""
    return _one_issue(_call("GET", repo, f"/{int(number)}"))


def create_issue(repo: str, title: str, body: str = "") -> dict:
    """Opens an issue in repo (owner/name)."""
    return _one_issue(_call("POST", repo, "", {"title": title, "body": body}))


def comment_on_issue(repo: str, number: int, body: str) -> dict:
    """Adds a comment to an issue of repo (owner/name)."""
    result = _call("POST", repo, f"/{int(number)}/comments", {"body": body})
    if result["status"] == "error":
        return result
    return {"status": "success", "url": result["data"].get("html_url")}


def close_issue(repo: str, number: int) -> dict:
    """Closes an issue of repo (owner/name) as completed."""
    return _one_issue(_call("PATCH", repo, f"/{int(number)}", {"state": "closed", "state_reason": "completed"}))
`;
