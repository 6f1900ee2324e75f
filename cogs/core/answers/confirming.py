"""Asking before a step that cannot be undone."""

from cogs.core.answers.buttons import sure
from cogs.core.answers.replies import Reply
from cogs.core.screens.components import RED, Button, Screen, framed, rows
from cogs.core.screens.controls import button_id
from cogs.text.catalogue import Words

CANCEL = "cancel"


def confirmation(words: Words, question: str, *choices: Button) -> Screen:
    return framed(
        question,
        *rows([*choices, Button(words("button-cancel"), button_id(CANCEL))], 1 + (len(choices) == 1)),
    )


def confirm_button(label: str, tapped: str, price: str | None) -> Button:
    """For a question that has named the price, if there is one."""
    return Button(label, sure(tapped) if price else tapped, RED)


async def cancel(reply: Reply) -> None:
    await reply.show(reply.words("cancelled"))
