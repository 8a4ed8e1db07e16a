// Which screen and dialog are showing. The address decides the screen, so that reload, back and
// shared links all work alike.
import { batch, effect, signal, untracked } from "@preact/signals";
import { messageOf } from "../../shared/errors.ts";
import { type Deal, freshDeal, linkOf, readLink } from "./deal.ts";
import { Play } from "./play.ts";
import { type SavedGame, savedGames } from "./saved-games.ts";
import { settings } from "./settings.ts";

export type DialogName = "help" | "statistics" | "settings" | "race" | "share" | "give-up";

export const screen = signal<"home" | "tutorial" | Play>("home");
export const dialog = signal<DialogName | null>(null);
/** Something that went wrong, for the home screen to say. */
export const notice = signal("");
/** Newest first. */
export const unfinished = signal<SavedGame[]>([]);

export function open(name: DialogName): void {
  dialog.value = name;
}

export function closeDialog(): void {
  dialog.value = null;
}

export function go(link: string): void {
  history.pushState(null, "", addressOf(link));
  followAddress();
}

export function startGame(choices: Partial<Deal> & Pick<Deal, "mode">): void {
  const { level, dealing } = settings.current.value;
  go(linkOf(freshDeal({ level, dealing, players: [], ...choices })));
}

export function addressOf(link: string): string {
  const address = new URL(location.href);
  address.hash = link;
  return address.href;
}

export function listUnfinished(): void {
  unfinished.value = savedGames.all().sort((a, b) => b.savedAt - a.savedAt);
}

export function currentPlay(): Play | null {
  return screen.value instanceof Play ? screen.value : null;
}

function goHomeSaying(text: string): void {
  history.replaceState(null, "", addressOf(""));
  followAddress();
  notice.value = text;
}

function followAddress(): void {
  const link = location.hash.slice(1);
  batch(() => {
    currentPlay()?.leave();
    closeDialog();
    notice.value = "";
    screen.value = link === "tutorial" ? "tutorial" : "home";
    if (link === "" || link === "tutorial") return listUnfinished();
    try {
      screen.value = new Play(readLink(link));
    } catch (error) {
      goHomeSaying(`That link does not work: ${messageOf(error)}.`);
    }
  });
}

export function startApp(): void {
  addEventListener("popstate", followAddress);
  addEventListener("pagehide", () => currentPlay()?.save());
  document.addEventListener("visibilitychange", () => {
    const play = currentPlay();
    if (!play || !document.hidden) return;
    play.pausedByPlayer.value = true;
    play.save();
  });
  savedGames.watch(() => (currentPlay() ? currentPlay()?.checkOwner() : listUnfinished()));
  followAddress();

  effect(() => {
    const play = currentPlay();
    if (!play) return;
    play.coveredByDialog.value = dialog.value !== null;
    // A finished game leaves the address, or a reload would deal it again.
    if (play.ending.value) history.replaceState(null, "", addressOf(""));
    if (play.takenOver.value) untracked(() => goHomeSaying("That game goes on in another tab."));
  });
}
