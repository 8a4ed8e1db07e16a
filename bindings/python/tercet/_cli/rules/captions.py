"""What is written under the cards: the variables, and what the named cards do."""

from collections.abc import Iterable, Mapping

from rich.text import Text

from tercet import rules

from .lines import GAP, in_columns, spelled, wrapped, write_at

NARROWEST_TEXT = 24


def traits(fields: Mapping[str, object]) -> list[str]:
    """As `cost 2`, for the numbers that a player would find on the card."""
    return [
        f"{name} {value}"
        for name, value in fields.items()
        if type(value) is int and value != 0 and not name.startswith("_")
    ]


def variables(game: rules.Rules, view: rules.View, width: int) -> list[Text]:
    """Families that have the same keys make one table, where that fits."""
    families: dict[str, dict[str, str]] = {}
    for name, value in view.variables.items():
        family, _, keys = name.removesuffix("]").partition("[")
        families.setdefault(family, {})[keys] = spelled(value)
    lines: list[Text] = []
    tabled: set[str] = set()
    for shared in dict.fromkeys(tuple(members) for members in families.values()):
        names = [family for family, members in families.items() if tuple(members) == shared]
        heading = [_owner(game, shared), *(key.replace("][", ",") for key in shared)]
        rows = [[Text(name, "cyan"), *map(Text, families[name].values())] for name in names]
        table = in_columns([[Text(word, "dim") for word in heading], *rows])
        if len(shared) > 1 and all(line.cell_len <= width for line in table):
            lines += [*table, Text()]
            tabled.update(names)
    rest = [
        Text(f"{name} = {spelled(value)} ")
        for name, value in view.variables.items()
        if name.partition("[")[0] not in tabled
    ]
    return [*lines, *wrapped(rest, width), Text()] if rest else lines


def _owner(game: rules.Rules, keys: tuple[str, ...]) -> str:
    for owner, count in (("player", game.players), ("team", len(game.teams))):
        if keys == tuple(str(number + 1) for number in range(count)):
            return owner
    return ""


def legend(cards: Iterable[rules.CardInfo], width: int) -> list[Text]:
    """A line or two for each kind of card that has a `text`."""
    kinds = {common_name(card.name): card.fields for card in cards if card.fields.get("text")}
    rows = [[Text(name, "bold"), Text(", ".join(traits(kinds[name])))] for name in sorted(kinds)]
    heads = in_columns(rows)
    indent = max((head.cell_len for head in heads), default=0) + GAP
    lines: list[Text] = []
    for name, head in zip(sorted(kinds), heads, strict=True):
        words = [Text(word) for word in str(kinds[name]["text"]).split()]
        if indent + NARROWEST_TEXT > width:
            lines += wrapped([*filter(None, head.split(" ")), *words], width)
            continue
        for index, part in enumerate(wrapped(words, width - indent)):
            lines.append(Text() if index else head)
            write_at(lines[-1], indent, part)
    return [*lines, Text()] if lines else []


def common_name(card: str) -> str:
    """Without the number of its copy."""
    return card.partition(".")[0]
