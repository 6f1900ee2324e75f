"""The achievements of Nichts als Ärger."""

from games.achievements import Definitions, at_least

ACHIEVEMENTS: Definitions = {
    "all-home": {"score": 4},
    "troublemaker": {"hits": at_least(20)},
    "peaceful": {"won": 1, "hits": 0, "score": at_least(3)},
    "unbroken": {"won": 1, "losses": at_least(6)},
}
