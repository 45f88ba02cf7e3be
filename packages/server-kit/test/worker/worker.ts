import { sqliteLog } from "../../src/worker/sqlite-log.js";

/** Runs one method of the log, or a piece of SQL, for each request. */
export class LogUnderTest {
  constructor(readonly state: DurableObjectState) {}

  async fetch(request: Request) {
    const [method, ...args] = await request.json();
    const { storage } = this.state;
    try {
      const value = method === "sql" ? storage.sql.exec(args[0]).toArray() : await sqliteLog(storage)[method](...args);
      return Response.json({ value });
    } catch ({ message, code }) {
      return Response.json({ error: { message, code } });
    }
  }
}

export default {
  fetch: (request, { LOGS }) => LOGS.get(LOGS.idFromName(new URL(request.url).search)).fetch(request),
};
