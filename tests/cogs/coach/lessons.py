"""Reading a review as a player does."""

import re


def choices_in(page):
    """The labels of what was chosen and of what the expert chooses."""
    [found] = re.findall(r"You \w+ \*\*(.+?)\*\*\. The expert's \*\*(.+?)\*\*", page.text)
    return [label.capitalize() for label in found]
