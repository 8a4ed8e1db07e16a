import { ArrowLeft, ChevronDown, CircleHelp, CodeXml, Settings2, Shuffle, X } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { movedAside, storageFailed } from "../../shared/storage.ts";
import "../../shared/theme.ts";
import {
  dialog,
  file,
  isWide,
  newDeal,
  notice,
  play,
  showRules,
  showsRules,
} from "../model/app.ts";
import { isDraft, titleOf } from "../model/files.ts";
import { Actions, Counters, Ending, Status } from "./Controls.tsx";
import { Felt } from "./Felt.tsx";
import { GamesDialog } from "./GamesDialog.tsx";
import { HelpDialog } from "./HelpDialog.tsx";
import { handleKey } from "./keyboard.ts";
import { OptionsDialog } from "./OptionsDialog.tsx";
import { Workshop } from "./Workshop.tsx";

const dialogs = { games: GamesDialog, options: OptionsDialog, help: HelpDialog };

const opener = (name: keyof typeof dialogs) => (): void => {
  dialog.value = name;
};

function TopBar(): VNode {
  return (
    <header class="top-bar">
      <a class="icon-button" href="../" aria-label="Back to SET" title="Back to SET">
        <ArrowLeft />
      </a>
      <h1>
        <button
          type="button"
          class="game-picker"
          aria-haspopup="dialog"
          title="Choose a game"
          onClick={opener("games")}
        >
          <span>{titleOf(file.value)}</span> {isDraft(file.value) && <small>draft</small>}
          <ChevronDown />
        </button>
      </h1>
      <button
        type="button"
        class="icon-button worded"
        aria-label="New deal"
        title="New deal"
        onClick={newDeal}
      >
        <Shuffle />
        <span>New deal</span>
      </button>
      <button
        type="button"
        class="icon-button worded"
        aria-label="Rules"
        title="Rules"
        aria-pressed={showsRules.value}
        onClick={() => showRules(!showsRules.value)}
      >
        <CodeXml />
        <span>Rules</span>
      </button>
      <button
        type="button"
        class="icon-button"
        aria-label="Help"
        title="Help"
        onClick={opener("help")}
      >
        <CircleHelp />
      </button>
      <button
        type="button"
        class="icon-button"
        aria-label="Options"
        title="Options"
        onClick={opener("options")}
      >
        <Settings2 />
      </button>
    </header>
  );
}

function Notices(): VNode {
  const dismiss = (): void => {
    notice.value = "";
    movedAside.value = 0;
  };
  const text =
    notice.value ||
    (movedAside.value > 0 && "Some stored data could not be read, and was kept aside.");
  return (
    <div class="notices" role="alert">
      {storageFailed.value && (
        <p>This browser is not storing anything now. Save your rules to a file to keep them.</p>
      )}
      {text && (
        <p>
          <span>{text}</span>
          <button type="button" class="icon-button" aria-label="Dismiss" onClick={dismiss}>
            <X />
          </button>
        </p>
      )}
    </div>
  );
}

export function App(): VNode {
  const current = play.value;
  const title = titleOf(file.value);
  const OpenDialog = dialog.value && dialogs[dialog.value];
  useLayoutEffect(() => {
    addEventListener("keydown", handleKey);
    return () => removeEventListener("keydown", handleKey);
  }, []);
  useLayoutEffect(() => {
    document.title = `${title} · tercet's card table`;
  }, [title]);
  return (
    <div class="page">
      <TopBar />
      <Notices />
      <main>
        <section class="game" aria-label="Table" hidden={showsRules.value && !isWide.value}>
          <Felt play={current} />
          {current && current.position.value.outcome !== "playing" && (
            <Ending key={current} play={current} />
          )}
          {current && <Counters play={current} />}
          {current && <Status play={current} />}
          {current && <Actions play={current} />}
        </section>
        {showsRules.value && <Workshop />}
      </main>
      {OpenDialog && <OpenDialog />}
    </div>
  );
}
