import type { VNode } from "preact";
import type { Message } from "../model/round.ts";

/** The line under the cards. Each message is a new element, so a repeat is announced again. */
export function Status({ message }: { message: Message }): VNode {
  return (
    <p class="status" role="status" data-tone={message.tone}>
      <span key={message}>
        {message.text}
        {message.spoken && <span class="visually-hidden"> {message.spoken}</span>}
      </span>
    </p>
  );
}
