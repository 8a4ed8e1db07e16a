"""Draw the odds of no SET among twelve cards, over the course of a game.

usage: python no_set_odds.py [FILE]
"""

import sys

from matplotlib import pyplot
from matplotlib.ticker import PercentFormatter

import tercet

GAMES = 2_000_000

figure, ax = pyplot.subplots(figsize=(7, 4), layout="constrained")
for policy in ["first", "random", "most-similar"]:
    result = tercet.simulate(GAMES, policy, seed=1, by_deck=True)
    met = {deck: counts for (size, deck), counts in result.tables_by_deck.items() if size == 12}
    odds = [without / (with_set + without) for with_set, without in met.values()]
    ax.plot(list(met), odds, marker=".", label=policy)

ax.annotate("fresh deal", (69, odds[-1]), (8, -12), textcoords="offset points")
ax.set(xlabel="Cards in the deck", ylabel="Tables of 12 with no SET", xlim=(71, -2), ylim=(0, None))
ax.set_title(f"No SET over the course of a game ({GAMES:,} games for each policy)")
ax.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
ax.spines[["top", "right"]].set_visible(False)
ax.legend(title="Policy", frameon=False, loc="lower right")
figure.savefig(sys.argv[1] if len(sys.argv) > 1 else "no-set-odds.png", dpi=120)
