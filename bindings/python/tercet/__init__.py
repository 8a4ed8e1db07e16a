"""A fast, exact toolkit for the card game SET."""

from ._batch import backends, count_sets, deal, default_backend, list_sets
from ._core import (
    DECK,
    Card,
    __version__,
    completing_cards,
    failing_attribute,
    find_sets,
    first_set,
    fresh_seed,
    has_set,
    is_set,
    third,
)
from ._errors import Error, FormatError, MoveError, ParseError, Stopped
from ._game import (
    VARIANTS,
    Game,
    MegaCard,
    best_line,
    endgame,
    last_card,
    read_record,
    write_record,
)
from ._game_values import BestLine, Endgame, EndgameMove, Hint, Move, Player, Verdict
from ._paths import get_cmake_dir, get_include
from ._simulate import play, simulate
from ._simulate.result import SimulationResult
from ._simulation import Turn

__all__ = [
    "DECK",
    "VARIANTS",
    "BestLine",
    "Card",
    "Endgame",
    "EndgameMove",
    "Error",
    "FormatError",
    "Game",
    "Hint",
    "MegaCard",
    "Move",
    "MoveError",
    "ParseError",
    "Player",
    "SimulationResult",
    "Stopped",
    "Turn",
    "Verdict",
    "__version__",
    "backends",
    "best_line",
    "completing_cards",
    "count_sets",
    "deal",
    "default_backend",
    "endgame",
    "failing_attribute",
    "find_sets",
    "first_set",
    "fresh_seed",
    "get_cmake_dir",
    "get_include",
    "has_set",
    "is_set",
    "last_card",
    "list_sets",
    "play",
    "read_record",
    "simulate",
    "third",
    "write_record",
]
