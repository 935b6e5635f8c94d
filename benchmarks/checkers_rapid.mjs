// Answers for rapid-draughts, one line of JSON for each line of JSON.
// Asked {depth, moves}, it plays those moves from the start, and gives its own with its CPU time.
// A move is {origin, destination, captures}, on squares numbered from 0.

import { createInterface } from "node:readline";
import { EnglishDraughts, EnglishDraughtsComputerFactory } from "rapid-draughts/english";

for await (const line of createInterface({ input: process.stdin })) {
  const { depth, moves } = JSON.parse(line);
  const game = EnglishDraughts.setup({}, { moves: [], boards: [] });
  for (const move of moves) game.move(move);
  const computer = EnglishDraughtsComputerFactory.alphaBeta({ maxDepth: depth });
  const before = process.cpuUsage();
  const move = await computer(game);
  const { user, system } = process.cpuUsage(before);
  console.log(JSON.stringify({ move, seconds: (user + system) / 1e6 }));
}
