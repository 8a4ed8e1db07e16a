// Puts one question at a time to the solver or a bot, in a worker so that the page stays alive.
import type { Advice, Question } from "./worker.ts";

/** The worker did not load, and the same question may fare better later. */
export class LoadError extends Error {}

let worker: Worker | null = null;
let isBusy = false;

function endWorker(): void {
  worker?.terminate();
  worker = null;
  isBusy = false;
}

/** The open question, if any, is never answered. */
export function withdrawQuestion(): void {
  if (isBusy) endWorker();
}

export function ask(question: Question): Promise<Advice> {
  withdrawQuestion();
  worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const asked = worker;
  isBusy = true;
  return new Promise((resolve, reject) => {
    const giveUp = (): void => {
      endWorker();
      reject(new LoadError("the solver and the bots could not be loaded"));
    };
    asked.onerror = giveUp;
    asked.onmessage = ({ data }: MessageEvent<Advice | { error: object } | "unloaded">) => {
      if (data === "unloaded") return giveUp();
      isBusy = false;
      // WebAssembly memory never shrinks, and the solver takes much.
      if (question.solve) endWorker();
      if ("error" in data) reject(Object.assign(new Error(), data.error));
      else resolve(data);
    };
    asked.postMessage(question);
  });
}
