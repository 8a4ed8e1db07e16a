// Every legal move as the shell writes it, so that a move of any shape can be made.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Play } from "../model/play.ts";
import { isWide } from "../model/screen.ts";

const movesShown = 200;

export function MoveList({ play }: { play: Play }): VNode {
  const [typed, setTyped] = useState("");
  const moves = play.position.value.moves.filter(({ text }) =>
    text.toLowerCase().includes(typed.toLowerCase()),
  );
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const before = play.position.value;
    play.attempt(typed);
    if (play.position.value !== before) setTyped("");
  };
  return (
    <form class="move-list" onSubmit={submit}>
      <input
        class="field"
        aria-label="Type a move"
        placeholder="Type a move, or choose one"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      {!isWide.value && <p role="status">{play.message.value.text}</p>}
      <ul aria-label="Legal moves">
        {moves.slice(0, movesShown).map(({ text }) => (
          <li key={text}>
            <button type="button" class="fired" onClick={() => play.attempt(text)}>
              {text}
            </button>
          </li>
        ))}
        {moves.length > movesShown && <li class="soft">and {moves.length - movesShown} more</li>}
      </ul>
    </form>
  );
}
