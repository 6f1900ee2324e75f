"""Asking before a step that cannot be undone."""

from cogs.core.answers.buttons import button_id
from cogs.core.answers.replies import Reply
from cogs.core.screens.components import Button, Screen, framed, rows
from cogs.text.catalogue import Words

CANCEL = "cancel"


def confirmation(words: Words, question: str, *choices: Button) -> Screen:
    return framed(
        question,
        *rows([*choices, Button(words("button-cancel"), button_id(CANCEL))], 1 + (len(choices) == 1)),
    )


async def cancel(reply: Reply) -> None:
    await reply.show(framed(reply.words("cancelled")))
