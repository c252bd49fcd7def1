"""A player's costly habits, found by counting their finished deals.

`signs` says which moves show each habit, `spotting` finds them in a deal, `evidence` decides
whether the counts are beyond a strong player's, and `naming` picks the examples and the words.
Only `confirming`, which checks an example, makes a search.
"""

from tysiac.coach.noticing.confirming import confirmed
from tysiac.coach.noticing.naming import Noticed, noticed
from tysiac.coach.noticing.spotting import Sighting, sightings

__all__ = ["Noticed", "Sighting", "confirmed", "noticed", "sightings"]
