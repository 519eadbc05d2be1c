"""Dated copies of a folder."""

from desktop_agent.core.errors import Question
from desktop_agent.core.phrases import counted, in_bytes
from desktop_agent.core.result import Result
from desktop_agent.core.skill import Context, Place, skill
from desktop_agent.skills import locate


@skill(
    "Copy a whole folder under a name with today's date",
    effects={"write"},
    gives="files",
    seconds=3600,
    is_planned=False,
    examples={},
)
def dated_copy(ctx: Context, folder: Place, to: Place) -> Result:
    show = ctx.files.places.show
    # The copy of a link would be one more link, which backs up nothing.
    source = (named := locate.folder(ctx, folder, "folder")).resolve()
    if not ((entry := ctx.files.entry(source)) and entry.is_folder):
        raise Question(f"{show(named)} is not a folder. Which folder should I back up?", "folder", "not a folder")
    shelf = locate.destination(ctx, to, "to")
    if shelf.resolve().is_relative_to(source):
        raise Question(f"The backup of {show(named)} cannot go inside it. Where should it go?", "to", "invalid")
    name = f"{named.name} {ctx.now:%Y-%m-%d}"
    target, number = shelf / name, 1
    while ctx.files.entry(target):  # `locate.free` would take all after a dot in the name for an extension.
        number += 1
        target = shelf / f"{name} ({number})"
    ctx.files.copy(source, target)
    sizes = [each.size for each in ctx.files.walk(source, hidden=True) if not (each.is_folder or each.is_link)]
    reply = f"Backed up {show(named)} as {show(target)}: {counted(len(sizes), 'file')}, {in_bytes(sum(sizes))}."
    return Result("ok", reply, (target,), (source,), target)
