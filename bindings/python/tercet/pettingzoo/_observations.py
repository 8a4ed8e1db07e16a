"""What one player sees, as a row of numbers."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tercet import rules

from ._actions import vocabulary

LARGEST = 2.0**31


class Observer:
    def __init__(self, game: rules.Rules, actions: int) -> None:
        self._cards = {name: index for index, name in enumerate(game.cards)}
        named = [*vocabulary(game), *game.cards, *game.zones]
        self._codes = {name: code for code, name in enumerate(named, 1)}
        sample = rules.Match(game, 0)
        self._variables = list(sample.view(rules.ALL_SEEING).variables)
        first = next((c for z in sample.view(rules.ALL_SEEING).zones.values() for c in z), None)
        self._fields = list(first.fields) if first else []
        cards, zones = len(game.cards), len(game.zones)
        self.shapes: dict[str, tuple[int, ...]] = {
            "zones": (cards, zones),
            "depths": (cards,),
            "cells": (cards,),
            "fields": (cards, len(self._fields)),
            "sizes": (zones,),
            "variables": (len(self._variables),),
            "scores": (game.players,),
            "seat": (game.players,),
            "player": (game.players,),
            "phase": (1,),
            "chosen": (actions,),
        }
        self.size = sum(int(np.prod(shape)) for shape in self.shapes.values())

    def parts(self, row: NDArray[np.float32]) -> dict[str, NDArray[np.float32]]:
        ends = np.cumsum([np.prod(shape) for shape in self.shapes.values()])
        pieces = zip(self.shapes.items(), np.split(row, ends[:-1]), strict=True)
        return {name: piece.reshape(shape) for (name, shape), piece in pieces}

    def observe(self, view: rules.View, chosen: Sequence[int]) -> NDArray[np.float32]:
        row = np.zeros(self.size, np.float32)
        parts = self.parts(row)
        for zone, cards in enumerate(view.zones.values()):
            parts["sizes"][zone] = len(cards)
            for depth, card in enumerate(reversed(cards), 1):
                if card.card is None:
                    continue
                index = self._cards[card.card]
                parts["zones"][index, zone] = 1
                parts["depths"][index] = depth
                parts["cells"][index] = card.cell
                if self._fields:
                    parts["fields"][index] = [self._code(card.fields[f]) for f in self._fields]
        parts["variables"][:] = [self._code(view.variables.get(v, "?")) for v in self._variables]
        parts["scores"][: len(view.scores)] = [score or 0 for score in view.scores]
        parts["seat"][view.viewer - 1] = parts["player"][view.player - 1] = 1
        parts["phase"][0] = self._code(view.phase)
        for order, action in enumerate(chosen, 1):
            parts["chosen"][action] = order
        return row

    def _code(self, value: int | str) -> int:
        return self._codes.get(value, 0) if isinstance(value, str) else int(value)
