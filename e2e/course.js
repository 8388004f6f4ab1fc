// The course's positions, and a learner's way through a drill.

import { readFileSync } from "node:fs";
import { expect } from "./game.js";

const STAGES = new URL("../crates/core/src/learn/stages.txt", import.meta.url);

/** The points of each answer of an idea: its first example, its first exercise, and so on. */
export function answersOf(idea) {
  const lines = readFileSync(STAGES, "utf8").trim().split("\n");
  const own = lines.map((line) => line.split(" ")).filter(([name]) => name === idea);
  return own.map((fields) => fields.at(-1).match(/[a-z]\d+/g));
}

/** Opens a stage and skips its example. */
export async function openExercise(game, stage) {
  await game.page.goto(`/learn/${stage}`);
  await game.page.locator(".next").click();
  await expect(game.page.locator(".teaching")).toHaveCount(0);
}
