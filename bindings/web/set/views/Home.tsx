import type { VNode } from "preact";
import { StorageWarning } from "../../shared/Notices.tsx";
import { movedAside, storageIsLasting } from "../../shared/storage.ts";
import { notice } from "../model/app.ts";
import { results } from "../model/results.ts";
import { adviceToExport, ExportButton } from "./Backup.tsx";
import { DeckPicker, Hero } from "./DeckPicker.tsx";
import { TopBar } from "./TopBar.tsx";
import { Unfinished } from "./Unfinished.tsx";
import { Beyond, Ways } from "./Ways.tsx";

function Notices(): VNode {
  const notices = [
    notice.value,
    movedAside.value > 0 &&
      "Some stored data is damaged, or from a newer release. It has been kept aside, unchanged.",
  ];
  return (
    <div class="notices" role="alert">
      {notices.map(
        (text) =>
          text && (
            <p key={text} class="notice">
              {text}
            </p>
          ),
      )}
    </div>
  );
}

export function Home(): VNode {
  return (
    <div class="home">
      <TopBar isHome dialogs={["help", "statistics", "settings"]}>
        <img src="icon.svg" alt="" /> tercet
      </TopBar>
      <main>
        <Notices />
        <StorageWarning>
          <ExportButton />
        </StorageWarning>
        <DeckPicker />
        <Hero />
        <Unfinished />
        <Ways />
        <Beyond />
      </main>
      <footer class="soft">
        {results.value.length > 0 && !storageIsLasting.value && (
          <p>{adviceToExport} Export is under Statistics.</p>
        )}
        <a href="licenses.txt">Licenses</a>
      </footer>
    </div>
  );
}
