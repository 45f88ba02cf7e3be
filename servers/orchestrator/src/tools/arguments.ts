import { MAX_JOBS } from "@plumbline/core/orchestrator";
import * as z from "zod";

export const Agent: z.ZodString = z.string().describe("A name from agents_list");
export const AnyAgent: z.ZodOptional<z.ZodString> = z.string().optional();
export const Plan: z.ZodOptional<z.ZodString> = z.string().optional();
export const Jobs: z.ZodNumber = z.number().int().min(1).max(MAX_JOBS).describe("Tasks at once");
