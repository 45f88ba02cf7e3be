import { gateway, type OwnerStoreClass, ownerStore } from "@plumbline/server-kit/worker";
import { server } from "./server.js";

/** Wrangler's migrations name this class, and stored plans belong to the name. */
export const PlanningStore: OwnerStoreClass = ownerStore(server, (log) => () => ({ log }));

export default gateway(server);
