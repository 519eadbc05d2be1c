"""Mail drafts. Nothing here can send one."""

import re
from collections.abc import Sequence

from desktop_agent.core import names
from desktop_agent.core.errors import Question
from desktop_agent.core.phrases import counted, in_bytes, listed, visible
from desktop_agent.core.result import Result
from desktop_agent.core.screen import Draft
from desktop_agent.core.skill import Context, Text, skill
from desktop_agent.skills.remaking import Batch
from desktop_agent.skills.selection import Selection

MOST_ATTACHED = 100
HEAVY = 18_000_000
"""Encoded for mail, this comes to the 25 MB that many servers take."""
_ADDRESS = re.compile(r"\w[\w.+'-]*@\w[\w-]*(?:\.\w[\w-]*)+")


@skill(
    "Open a mail draft with files attached",
    effects={"read", "launch"},
    gives="nothing",
    seconds=120,
    examples={
        "start a mail to kim@example.org with quote.pdf attached": 'mail(name="quote.pdf", recipient="kim@example.org")'
    },
)
def mail(ctx: Context, files: Selection, recipient: tuple[str, ...] = (), subject: str = "", text: Text = "") -> Result:
    batch = Batch.of(ctx, files) if files != Selection() else None
    if batch and not batch.paths:
        return batch.chosen.nothing(ctx, "attached, and I opened no draft")
    paths = tuple(batch.paths) if batch else ()
    if len(paths) > MOST_ATTACHED:
        raise Question(f"That is {len(paths):,} files, and I attach {MOST_ATTACHED} at most. Zip them first?", "name")
    addresses, unknown = _addresses(recipient)
    app = ctx.desktop.draft_mail(Draft(addresses, " ".join(subject.split()), text, paths))
    to = f" to {', '.join(addresses)}" * bool(addresses)
    lines = [f"Asked {app.name} to open a mail draft{to}. Nothing is sent until you send it."]
    shown = listed([ctx.files.places.show(path) for path in paths], 10)
    if paths and app.attaches:
        lines.append(f"I handed it {counted(len(paths), 'file')} to attach:{shown}")
    elif paths:
        lines.append(f"Nothing is attached, since I know no way to hand {app.name} a file. Attach by hand:{shown}")
    if unknown:
        lines.append(f"I have no address for {', '.join(unknown)}, so fill that in.")
    size = sum(entry.size for path in paths if (entry := ctx.files.entry(path)))
    if size > HEAVY:
        lines.append(
            f"That comes to {in_bytes(size)}, which many mail servers turn down. I can shrink PDFs and photos."
        )
    reply = "\n".join(visible(line, keep="\n") for line in lines)
    remarks = [batch.chosen.note if batch else "", "it is not sent"]
    remarks += [f"{app.name} takes no attachment from me"] * bool(paths and not app.attaches)
    return Result("ok", reply, note="; ".join(filter(None, remarks)))


def _addresses(recipients: Sequence[str]) -> tuple[tuple[str, ...], list[str]]:
    """And the words that are none. Only what is an address as a whole gets to the mail app."""
    addresses, unknown = list[str](), list[str]()
    for words in recipients:
        named = re.fullmatch(r"[^<>@\r\n]*<([^<>]+)>", words.strip())
        for each in [named[1]] if named else re.split(r"[,;，、]| and ", words):
            text = names.written(each).removeprefix("mailto:").rstrip(".")
            text = text if "@" in text else re.sub(" at ", "@", text, flags=re.IGNORECASE)
            if _ADDRESS.fullmatch(text):
                addresses.append(text)
            elif text:
                unknown.append(f'"{visible(each.strip())}"')
    return tuple(dict.fromkeys(addresses)), unknown
