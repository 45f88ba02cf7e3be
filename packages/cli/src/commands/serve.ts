import { serveTogether } from "@plumbline/server-kit/node";
import type { Command } from "../command.js";
import { loadServer } from "../install.js";
import { DEFAULT_SERVERS, SERVERS } from "../servers.js";

export const serve: Command = async (io, install) => {
  const isNamed = io.argv.some((word) => /(^|[=,\s])(@?plumbline[-/])?orchestrator($|[,\s])/i.test(word));
  const programs = (isNamed ? SERVERS : DEFAULT_SERVERS).map((server) => loadServer(install, server).program);
  return serveTogether(programs, io);
};
