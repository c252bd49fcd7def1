"""The turn-by-turn (AEC) environment."""

import operator
import random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils import OrderEnforcingWrapper

from tysiac.cards import PACK
from tysiac.env.actions import MOVES
from tysiac.env.observation import action_mask, features
from tysiac.game import Game
from tysiac.rules import Rules
from tysiac.view import View

Observation = dict[str, np.ndarray]


def env(rules: Rules | None = None, *, deals: int = 1) -> AECEnv[str, Observation, int | None]:
    """Make an environment whose episode lasts that many deals, or until somebody wins."""
    if type(deals) is not int or deals < 1:
        raise ValueError(f"deals must be a whole number from 1, not {deals!r}")
    return OrderEnforcingWrapper(Environment(Game(rules).rules, deals))


class Environment(AECEnv[str, Observation, int | None]):
    """Each agent is a seat, and is rewarded with what each deal adds to its total."""

    metadata = {"name": "tysiac_v0", "render_modes": [], "is_parallelizable": False}  # noqa: RUF012
    render_mode = None

    def __init__(self, rules: Rules, deals: int) -> None:
        super().__init__()
        self._game = Game(rules)
        self._deals = deals
        self._shuffler: random.Random = random.SystemRandom()
        self.possible_agents = [f"player_{seat}" for seat in range(rules.players)]
        shape = features(self._game.view(0)).shape
        self.action_spaces = {name: spaces.Discrete(len(MOVES)) for name in self.possible_agents}
        self.observation_spaces = {
            name: spaces.Dict(
                observation=spaces.Box(-1, 1, shape, np.float32),
                action_mask=spaces.Box(0, 1, (len(MOVES),), np.int8),
            )
            for name in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def view(self, agent: str) -> View:
        """Return the agent's view, as a `Bot` takes it."""
        return self._game.view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> Observation:
        view = self.view(agent)
        return {"observation": features(view), "action_mask": action_mask(view)}

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start an episode. The options ``dealer`` and ``scores`` set where it starts."""
        if seed is not None:
            self._shuffler = random.Random(operator.index(seed))
        rules, start = self._game.rules, options or {}
        dealer = start.get("dealer", self._shuffler.randrange(rules.players))
        self._game = Game(rules, dealer, start.get("scores"))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, bool]] = {agent: {} for agent in self.agents}
        self._move_on()

    def step(self, action: int | None) -> None:
        """Make the selected agent's move. An illegal one raises, and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        if action is None or not 0 <= operator.index(action) < len(MOVES):
            raise ValueError(f"an action is 0 to {len(MOVES) - 1}, not {action!r}")
        before, self._game = self._game, self._game.play(MOVES[action])
        changes = map(operator.sub, self._game.scores, before.scores)
        self.rewards = dict(zip(self.agents, changes, strict=True))
        self._cumulative_rewards[agent] = 0
        self._accumulate_rewards()
        self._move_on()

    def render(self) -> None:
        """Draw nothing: `view` is the readable form of an observation."""

    def close(self) -> None:
        """Release nothing: the environment holds no resources."""

    def _move_on(self) -> None:
        game = self._game
        if game.turn is None and game.winner is None and len(game.deals) < self._deals:
            game = self._game = game.deal(self._shuffler.sample(PACK, len(PACK)))
        if game.turn is not None:
            self.agent_selection = self.possible_agents[game.turn]
            return
        self.terminations = dict.fromkeys(self.agents, True)
        self.infos = {agent: {"won": seat == game.winner} for seat, agent in enumerate(self.agents)}
