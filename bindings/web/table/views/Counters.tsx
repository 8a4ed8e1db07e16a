import type { VNode } from "preact";
import { you } from "../model/engine.ts";
import type { Play } from "../model/play.ts";
import { type Counter, tallyOf } from "../model/tally.ts";
import { playerName } from "../model/words.ts";

const most = { common: 24, ofSeat: 6 };

function entries(counters: Counter[]): VNode[] {
  return counters.map(([name, value], place) => (
    <div key={place}>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  ));
}

function Seat({
  play,
  player,
  counters,
}: {
  play: Play;
  player: number;
  counters: Counter[];
}): VNode {
  const { outcome, player: mover } = play.position.value;
  const hasTurn = outcome === "playing" && !play.game.anyMayMove && mover === player;
  const team = play.game.teams.find((members) => members.includes(you));
  const isPartner = player !== you && team?.includes(player);
  return (
    <li aria-current={hasTurn} data-yours={player === you || isPartner || undefined}>
      <strong>
        {playerName(player)} {isPartner && <small>partner</small>}
      </strong>
      {counters.length > 0 && <dl>{entries(counters.slice(0, most.ofSeat))}</dl>}
    </li>
  );
}

export function Counters({ play }: { play: Play }): VNode {
  const { common, seats } = tallyOf(play);
  return (
    <>
      {common.length > 0 && (
        <dl class="counters" tabIndex={common.length > 3 ? 0 : undefined}>
          {entries(common.slice(-most.common))}
        </dl>
      )}
      {seats.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls where the seats do not fit
        <ul class="seats" aria-label="Players" tabIndex={0}>
          {seats.map((counters, seat) => (
            <Seat key={seat} play={play} player={seat + 1} counters={counters} />
          ))}
        </ul>
      )}
    </>
  );
}
