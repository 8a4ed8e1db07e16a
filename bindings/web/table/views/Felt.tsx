// The table itself: it measures its room, lays the zones out, and sets the cards in motion.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Spot, sameSpot, you } from "../model/engine.ts";
import type { Play } from "../model/play.ts";
import { settings } from "../model/settings.ts";
import { layOut, type Size } from "./layout.ts";
import { animateDeal, animateMove, celebrate, type Release, type Scene, shake } from "./motion.ts";
import { listenToPointer, spotOf } from "./pointer.ts";
import { type Mark, Zone } from "./Zone.tsx";

function marksOf(play: Play): (spot: Spot) => Mark | undefined {
  const gestures = play.gestures.value;
  const hint = play.hint.value;
  const picks = play.picks.value;
  const marked: [Mark, Spot[]][] = [
    ["picked", picks],
    ["target", gestures.targets(picks)],
    ["hinted", hint ? gestures.spotsOf(hint) : []],
  ];
  return (spot) => marked.find(([, spots]) => spots.some((other) => sameSpot(other, spot)))?.[0];
}

/** A card that changes zone is a new element, so the focus is put on what took its place. */
function refocus(table: Element, { zone, index }: Spot): void {
  const stops = [...table.querySelectorAll<HTMLElement>(`[data-zone="${zone}"][data-stop]`)];
  const isSpread = stops[0]?.closest("[data-layout=row], [data-layout=grid]");
  ((isSpread && stops[index]) || stops.at(-1))?.focus();
}

function Table({ play, room }: { play: Play; room: Size }): VNode {
  const position = play.position.value;
  const message = play.message.value;
  const layout = useMemo(
    () => layOut(play.game, position, play.peaks, room),
    [play, position, room],
  );
  const element = useRef<HTMLDivElement>(null);
  const shown = useRef<Scene | null>(null);
  const release = useRef<Release | null>(null);
  const focused = document.activeElement?.matches(":focus-visible")
    ? spotOf(document.activeElement)
    : null;

  useLayoutEffect(() => {
    const table = element.current as HTMLElement;
    const [before, now] = [shown.current, { position, layout }];
    shown.current = now;
    if (!before) animateDeal(table, play.game, now);
    else if (before.position !== position) {
      animateMove(table, before, now, release.current);
      if (focused) refocus(table, focused);
    }
    release.current = null;
    return position.winners.includes(you) ? celebrate(table, now) : undefined;
  }, [layout]);

  useLayoutEffect(() => shake(element.current as HTMLElement, message.about ?? []), [message]);

  useLayoutEffect(
    () =>
      listenToPointer({
        table: element.current as HTMLElement,
        play,
        layout: () => (shown.current as Scene).layout,
        onRelease: (released) => {
          release.current = released;
        },
      }),
    [play],
  );

  const markOf = marksOf(play);
  const inReadingOrder = play.game.zones
    .flatMap((info, zone) => {
      const placed = layout.zones[zone];
      return placed ? [{ zone, info, placed }] : [];
    })
    .sort(({ placed: a }, { placed: b }) => a.box.y - b.box.y || a.box.x - b.box.x);
  return (
    <div
      ref={element}
      class="table"
      data-repeats
      data-color-blind={settings.current.value.colorBlind || undefined}
      style={{
        width: `${layout.size.width}px`,
        height: `${layout.size.height}px`,
        "--card-width": `${layout.card.width}px`,
        "--card-height": `${layout.card.height}px`,
      }}
    >
      {inReadingOrder.map((entry) => (
        <Zone key={entry.zone} {...entry} play={play} isSmall={layout.isSmall} markOf={markOf} />
      ))}
    </div>
  );
}

export function Felt({ play }: { play: Play | null }): VNode {
  const element = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const felt = element.current as HTMLElement;
    const observer = new ResizeObserver(() => {
      const { width, height } = felt.getBoundingClientRect();
      if (width > 0) setRoom({ width: Math.floor(width), height: Math.floor(height) });
    });
    observer.observe(felt, { box: "border-box" });
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={element} class="felt">
      {play && room && <Table key={play} play={play} room={room} />}
      {!play && <p class="no-match">There is nothing to play until the rules are mended.</p>}
    </div>
  );
}
