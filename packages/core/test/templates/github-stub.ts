import { createServer } from "node:http";
import { onTestFinished } from "vitest";

/** A loopback server with GitHub's issue routes. `intercept` may answer a request itself, by returning `[status, headers, body]`. */
export async function githubStub(issues = [], intercept = (_request) => undefined) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const url = new URL(incoming.url, `http://${incoming.headers.host}`);
    const body = JSON.parse(Buffer.concat(await incoming.toArray()).toString() || "null");
    const request = {
      method: incoming.method,
      url,
      body,
      token: incoming.headers.authorization,
      serve: () => serve(request),
    };
    requests.push(request);
    const [status, headers, data] = (await intercept(request)) ?? serve(request);
    response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(data));
  });

  function serve({ method, url, body }) {
    if (method === "POST")
      return [201, {}, issues[issues.push({ number: issues.length + 1, state: "open", ...body }) - 1]];
    if (method === "PATCH") return [200, {}, Object.assign(issues[Number(url.pathname.split("/").at(-1)) - 1], body)];
    const from = Number(url.searchParams.get("after"));
    const link =
      from + 2 < issues.length ? { link: `<${url.origin}${url.pathname}?after=${from + 2}>; rel="next"` } : {};
    return [200, link, issues.slice(from, from + 2)];
  }

  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, issues, requests };
}
