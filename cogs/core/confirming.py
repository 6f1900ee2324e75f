"""Asking before a step that cannot be undone."""

from cogs.core.buttons import button_id
from cogs.core.components import Button, Screen, framed, rows
from cogs.core.replies import Reply
from cogs.text.catalogue import Words

CANCEL = "cancel"


def confirmation(words: Words, question: str, *choices: Button) -> Screen:
    return framed(
        question,
        *rows([*choices, Button(words("button-cancel"), button_id(CANCEL))], 1 + (len(choices) == 1)),
    )


async def cancel(reply: Reply) -> None:
    await reply.show(framed(reply.words("cancelled")))
