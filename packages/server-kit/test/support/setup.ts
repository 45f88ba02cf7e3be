import { afterAll } from "vitest";
import { enterSandbox } from "./sandbox.js";

afterAll(enterSandbox());
