#!/usr/bin/env node
import { runAsProcess } from "@plumbline/server-kit/node";
import { program } from "./program.js";

runAsProcess(program);
