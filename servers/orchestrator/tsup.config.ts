import { serverBundle } from "../../packages/server-kit/build/bundle.js";

export default serverBundle();
