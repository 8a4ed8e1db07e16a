import { FilePlus2, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../shared/Dialog.tsx";
import { closeDialog, dialog, file, openGame, showRules } from "../model/app.ts";
import {
  deleteDraft,
  descriptionOf,
  drafts,
  firstGame,
  type RuleFile,
  saveDraft,
  shipped,
  titleOf,
} from "../model/files.ts";
import newGame from "../model/new-game.rules?raw";
import { OpenButton } from "./OpenButton.tsx";

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function Choice({ game, detail }: { game: RuleFile; detail: string }): VNode {
  return (
    <button
      type="button"
      class="choice"
      aria-current={game.id === file.value.id}
      onClick={() => openGame(game.id)}
    >
      <strong>{titleOf(game)}</strong> <span class="soft">{detail}</span>
    </button>
  );
}

function Draft({ draft }: { draft: RuleFile }): VNode {
  const [isAsking, setAsking] = useState(false);
  const remove = (): void => {
    if (draft.id === file.value.id) openGame(firstGame);
    deleteDraft(draft.id);
    dialog.value = "games";
  };
  return (
    <li>
      <Choice game={draft} detail={`${draft.fileName}, ${dates.format(draft.savedAt)}`} />
      <button
        type="button"
        class={isAsking ? "button danger" : "icon-button"}
        aria-label={isAsking ? undefined : `Delete the draft ${titleOf(draft)}`}
        onClick={isAsking ? remove : () => setAsking(true)}
        onBlur={() => setAsking(false)}
      >
        {isAsking ? "Delete for good" : <Trash2 />}
      </button>
    </li>
  );
}

export function GamesDialog(): VNode {
  const write = (): void => {
    openGame(saveDraft("my-game.rules", newGame).id);
    showRules(true);
  };
  return (
    <Dialog title="Games" class="games" onClose={closeDialog}>
      <ul class="shipped">
        {shipped.map((game) => (
          <li key={game.id}>
            <Choice game={game} detail={descriptionOf(game)} />
          </li>
        ))}
      </ul>
      {drafts.value.length > 0 && (
        <>
          <h3 class="eyebrow">Your drafts</h3>
          <ul class="drafts">
            {drafts.value.map((draft) => (
              <Draft key={draft.id} draft={draft} />
            ))}
          </ul>
        </>
      )}
      <div class="row">
        <button type="button" class="button" onClick={write}>
          <FilePlus2 /> Write a game
        </button>
        <OpenButton label="Open a file" />
      </div>
    </Dialog>
  );
}
