import { pathToFileURL } from "node:url";
import { type Program, serveTogether } from "@plumbline/server-kit/node";
import type { Command } from "../command.js";
import { DEFAULT_SERVERS, SERVERS } from "../servers.js";

export const serve: Command = async (io, install) => {
  const isNamed = io.argv.some((word) => /(^|[=,\s])(@?plumbline[-/])?orchestrator($|[,\s])/i.test(word));
  const bundles = (isNamed ? SERVERS : DEFAULT_SERVERS).map(
    (server) => import(pathToFileURL(install.serverFile(server, "program.js")).href),
  );
  const programs = (await Promise.all(bundles)).map(({ program }: { program: Program }) => program);
  return serveTogether(programs, io);
};
