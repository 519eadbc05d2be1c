"""New wording by the reader model. Code sees to it that no fact is lost, and none made up."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from desktop_agent.core import exhibits
from desktop_agent.core.errors import Failed, Question
from desktop_agent.core.phrases import visible
from desktop_agent.core.result import Result
from desktop_agent.core.skill import Context, Text, skill
from desktop_agent.skills import reader
from desktop_agent.skills.prose import details, revising, sources, structure, telling
from desktop_agent.skills.prose.revising import MOST_BYTES, MOST_FILES
from desktop_agent.skills.prose.sources import Source
from desktop_agent.skills.prose.structure import Span
from desktop_agent.skills.prose.terms import share, terms
from desktop_agent.skills.selection import Selection

MOST_ABOUT = 4000
SOURCE_BUDGET = 2000
_PIECE = 900
_DRAFT_TOKENS = 320
_LONGEST_PATH = 260
_PREAMBLE = re.compile(r"(?i)\A(?:sure|certainly|of course|here is|here's|rewritten)\b[^\n:]{0,80}:\s*")
_PLACEHOLDER = re.compile(r"\[[^\[\]\n]{1,40}\]")
_DOCUMENT = re.compile(r"(?i)(?<![\w@./:~-])[\w~][\w./-]*(?: \(\d+\))?\.(?:eml|txt|md|pdf|docx|odt|rtf)(?![a-z])")
_GREETED = re.compile(r"(?m)\A(?:Dear|Hi|Hello|Hey) (?P<name>[^\n,!]{1,40})[,!]")
_SIGNED = re.compile(r",\n+(?P<name>[^\n,.!?]{1,40})\Z")


@skill(
    "Reword a document, or a text",
    effects={"read"},
    gives="text",
    seconds=3600,
    is_deferred=True,
    examples={"make notice.txt friendlier": 'rewrite(name="notice.txt", style="friendlier")'},
)
def rewrite(ctx: Context, *, text: Text = "", files: Selection, style: str = "") -> Result:
    texts = sources.given(ctx, text, files, "rewrite", MOST_FILES)
    if not texts.count:
        return texts.chosen.nothing(ctx, "rewritten")
    if not ctx.consult:
        reader.require_within(text, MOST_BYTES, "rewrite")
        return sources.foreseen(ctx, texts, "Rewrote it.", "(the new wording)")
    return sources.through(ctx, texts, partial(_rewritten, ctx, " ".join(style.split()) or "clearer"))


@skill(
    "Compose a letter, a reply or a note",
    effects=set(),
    gives="text",
    seconds=600,
    asks={"about": "What should it be about?"},
    is_deferred=True,
    examples={"compose a thank-you note to the caretaker": 'draft(about="a thank-you note to the caretaker")'},
)
def draft(ctx: Context, about: str, source: Text = "") -> Result:
    if not (about := " ".join(about.split())):
        raise Question("What should it be about?", "about", "missing")
    reader.require_within(about, MOST_ABOUT, "draft from")
    if not ctx.consult:
        return Result("ok", "Drafted it.", text="(the draft)", origin="screen")
    ctx.tell("Drafting")
    read = telling.excerpt(sources.typed(source).document.parts, SOURCE_BUDGET, ctx.deadline)
    reading = reader.consult(ctx, "draft", f"<text>\n{read}\n</text>" * bool(read), _DRAFT_TOKENS, about)
    text = _PREAMBLE.sub("", reading.text)
    if not reading.finished:
        text = text[: max((each.end for each in structure.sentences(text) if each.end < len(text)), default=0)]
    if not text:
        raise Failed("The model wrote no draft. Say more of what it should say, or try a larger model.", "no answer")
    if read and share(terms(text), terms(read)) > 0.9 and share(terms(read), terms(text)) > 0.6:
        raise Failed("The model only repeated the text. Say more of what to write, or try a larger model.", "rejected")
    known = f"{about}\n{read}"
    text = visible(_blanked(text, known), keep="\n")
    remarks = {
        'The model has not seen {}. If it should, say "read … and draft …".': _unread(about, source.strip()),
        "Fill in: {}.": _PLACEHOLDER.findall(text),
        "Check these names, which you did not give: {}.": details.strangers(_PLACEHOLDER.sub("x", text), known),
        "It leaves out: {}.": [each.text for each in details.unfounded(about, text)],
    }
    lines = [frame.format(visible(", ".join(dict.fromkeys(some)))) for frame, some in remarks.items() if some]
    lines += ["It ran too long, and I cut it off."] * (not reading.finished)
    lines += ["The model read only the start and the key sentences of the source."] * (
        telling.cost(source) > SOURCE_BUDGET
    )
    title = "The model's draft. Read it before you use it, as it may say what you did not mean"
    reply = "\n\n".join(filter(None, [f"{title}:\n{text}", "\n".join(lines)]))
    shown = (exhibits.excerpt(title, text), *exhibits.words(lines, "caution"))
    return Result("ok", reply, text=text, origin="screen", shown=shown)


def _rewritten(ctx: Context, style: str, source: Source) -> Result:
    reader.require_within(source.text, MOST_BYTES, "rewrite")
    pieces = revising.revised(ctx, source, _paragraphs, partial(_reworded, ctx, style, source.text), "Rewriting")
    left = revising.left_alone(source, pieces)
    if all(each.new == each.old for each in pieces):
        return Result("empty", "\n".join(["The model changed nothing.", *left]))
    text = revising.whole(source, pieces)
    said = visible(text.strip().replace("\r\n", "\n"), keep="\n\t")
    remarks = "\n".join([*left, *["The file is unchanged."] * bool(source.path)])
    title = "The model's wording. Check that it still says what you mean"
    shown = (exhibits.excerpt(title, text), *exhibits.words([remarks], "remark"))
    return Result("ok", "\n\n".join(filter(None, [f"{title}:\n{said}", remarks])), text=text, shown=shown)


def _paragraphs(text: str) -> Iterator[Span]:
    """Headings, greetings, tables and code stay, as do the marks of a list. A lone short line is a paragraph."""
    blocks = list(structure.blocks(text))
    prose = [each for each in blocks if each.kind == "prose"] or [each for each in blocks if each.kind == "heading"][:1]
    for block in prose:
        marker = structure.MARKER.match(text, block.start, block.end)
        for piece in structure.pieces(text, replace(block, start=marker.end()) if marker else block, _PIECE):
            if len(terms(piece.of(text))) > 1 or (len(blocks) == 1 and any(map(str.isalpha, text))):
                yield piece


def _reworded(ctx: Context, style: str, whole: str, old: str) -> tuple[str, Failed | None]:
    """A model that loses a detail has one more try, and is told what to keep."""
    flowing = structure.unwrapped(old)
    facts = dict.fromkeys([*(each.text for each in details.details(flowing)), *details.names(flowing, whole)])
    for task in (style, f"{style}, keeping {'; '.join(facts)}")[: 1 + bool(facts)]:
        new = _paragraph(reader.ask(ctx, "rewrite", flowing, revising.room(flowing, 1.8) + 24, task), flowing)
        if not (fault := _fault(flowing, new, whole)):
            return (old if new == flowing else new), None
    return old, Failed(f"The model's version {visible(fault)}, so I did not use it.", "rejected")


def _paragraph(answer: str, old: str) -> str:
    """Without the greeting, the signature and the quotation marks that a model likes to put around it."""
    answer = answer if _PREAMBLE.match(old) else _PREAMBLE.sub("", answer)
    blocks = list(structure.blocks(answer))
    body = [each for each in blocks if each.kind != "heading" or share(terms(each.of(answer)), terms(old))] or blocks
    text = structure.unwrapped("\n".join(each.of(answer) for each in body))
    return text[1:-1] if re.fullmatch(r'["“][^"“”]+["”]', text) and old[0] not in '"“' else text


def _fault(old: str, new: str, whole: str) -> str:
    if lost := [each.text for each in details.unfounded(old, new)] + details.strangers(old, new, whole):
        return f'lost "{lost[0]}"'
    added = [each.text for each in details.unfounded(new, old)] + details.strangers(new, whole)
    if added := added + [each for each in _PLACEHOLDER.findall(new) if each not in old]:
        return f'made up "{added[0]}"'
    # A few words may all be changed, but a paragraph keeps some of its subject.
    before, after = terms(old), terms(new)
    is_astray = len(before) > 5 and max(share(before, after), share(after, before)) < 0.2
    if is_astray or not len(old) / 6 <= len(new) <= 2.5 * len(old) + 80 or (not old.isascii()) > bool(before & after):
        return "strayed from the text"
    return ""


def _unread(about: str, source: str) -> list[str]:
    """The planner may give a file's name, or a part of the request, in place of the file's text."""
    is_name = "\n" not in source and len(source) < _LONGEST_PATH and source.endswith(tuple(_DOCUMENT.findall(source)))
    return _DOCUMENT.findall(f"{about} {source}") if is_name or source in about else []


def _blanked(text: str, known: str) -> str:
    """With a placeholder for each detail that the user did not give, and for a made-up addressee or signer."""
    for each in reversed(details.unfounded(text, known)):
        text = f"{text[: each.start]}[{each.kind}]{text[each.start + len(each.text) :]}"
    for pattern, placeholder in ((_GREETED, "[name]"), (_SIGNED, "[your name]")):
        found = pattern.search(text)
        if found and "[" not in found["name"] and details.strangers(f"to {found['name']}", known):
            text = text[: found.start("name")] + placeholder + text[found.end("name") :]
    return text
