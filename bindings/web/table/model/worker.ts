// The solver and the bots, on an engine of their own.
import createModule from "@wasm/table.js";
import { messageOf, orThrow } from "../../shared/errors.ts";

const solverSeconds = 8;
const solverMegabytes = 256;

export interface Question {
  source: string;
  record: string;
  /** The first of these who has a move is advised. */
  players: number[];
  /** Whether to try the solver before a bot. */
  solve: boolean;
  bot: "greedy" | "lookahead";
}

export interface Advice {
  /** "unsolved" if the solver was not asked, or does not play this game. */
  result: "won" | "lost" | "undecided" | "unsolved";
  player: number;
  /** If won, the whole way there. Otherwise a bot's move, if it has one. */
  moves: string[];
}

const loading = createModule();

async function advise({ source, record, players, solve, bot }: Question): Promise<Advice> {
  const engine = await loading;
  orThrow(engine.load(source, record));
  const solution = solve ? engine.solve(solverSeconds, solverMegabytes) : null;
  if (solution instanceof Error && "line" in solution) throw solution;
  const solved = solution instanceof Error ? null : solution;
  if (solved && solved.result !== "undecided") return { ...solved, player: 1 };
  const result = solved?.result ?? "unsolved";
  for (const player of players) {
    const move = orThrow(engine.botMove(player, bot));
    if (move) return { result, player, moves: [move] };
  }
  return { result, player: 0, moves: [] };
}

addEventListener("message", ({ data }: MessageEvent<Question>) => {
  // An Error would lose its place in the file on the way.
  const failure = (error: object): object => ({ error: { ...error, message: messageOf(error) } });
  void advise(data)
    .catch(failure)
    .then((reply) => postMessage(reply));
});
