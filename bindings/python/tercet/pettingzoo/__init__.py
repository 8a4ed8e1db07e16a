"""Any rule file as a PettingZoo environment."""

from .._support.extras import needing

with needing("pettingzoo", "tercet.pettingzoo needs PettingZoo"):
    import pettingzoo  # noqa: F401

from ._environment import RulesEnv, env

__all__ = ["RulesEnv", "env"]

RulesEnv.__module__ = __name__
