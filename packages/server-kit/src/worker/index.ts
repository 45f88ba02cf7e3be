export { gateway } from "./gateway.js";
export { type OwnerStoreClass, ownerStore } from "./owner-store.js";
