"""The achievements of 6 nimmt!."""

from games.achievements import Definitions, at_least

ACHIEVEMENTS: Definitions = {
    "clean-round": {"best_round": 0},
    "stampede": {"worst_round": at_least(30)},
    "untouched": {"rounds": at_least(3), "bullheads": range(11)},
    "comeback": {"won": 1, "worst_round": at_least(20)},
    "logician": {"won": 1, "drafted": 1},
    "professional": {"won": 1, "both_ends": 1},
}
