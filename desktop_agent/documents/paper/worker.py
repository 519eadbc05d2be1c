"""The child process that works on PDFs and pictures."""

import logging
from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any, BinaryIO

from desktop_agent.core.errors import Failed
from desktop_agent.core.paper import Limit, Made
from desktop_agent.documents import formats, limits, refusals
from desktop_agent.documents.paper import pictures
from desktop_agent.documents.serving import serve

_File = tuple[str, bytes]
_Request = tuple[str, list[_File], list[Any]]


def main() -> None:
    logging.disable()
    serve(_request, lambda request: _answer(*request))


def _request(head: Any, stream: BinaryIO) -> _Request:
    work, sizes, arguments = head
    return work, [(name, stream.read(size)) for name, size in sizes], arguments


def _answer(work: str, files: list[_File], arguments: list[Any]) -> dict[str, Any]:
    name, content = files[0]
    if work == "join":
        return _told([_joined(files)])
    is_pdf = formats.format_of(content, name) == "pdf"
    with _explained(name):
        if not is_pdf:
            picture = pictures.Picture(name, content)
            match work:
                case "facts":
                    return asdict(picture.facts())
                case "turn":
                    return _told([picture.turned(*arguments)])
                case "shrink":
                    return _told([picture.shrunk(Limit(*arguments[0]), arguments[1])])
                case _:
                    return _told(picture.pages(*arguments))
        # Imported late, since pictures need neither of its libraries.
        from desktop_agent.documents.paper import pdfs, squeezing

        match work:
            case "facts":
                return asdict(pdfs.facts(name, content))
            case "part":
                return _told(pdfs.parted(name, content, *arguments))
            case "turn":
                return _told([pdfs.turned(name, content, *arguments[:2])])
            case "shrink":
                return _told([squeezing.shrunk(name, content, Limit(*arguments[0]).size)])
            case _:
                return _told(pdfs.as_pictures(name, content, *arguments))


def _joined(files: Sequence[_File]) -> Made:
    from desktop_agent.documents.paper import binding

    binder = binding.Binder()
    for name, content in files:
        with _explained(name):
            (binder.add_pdf if formats.format_of(content, name) == "pdf" else binder.add_picture)(name, content)
    with _explained("One of the files"):
        return binder.bound()


def _told(made: Sequence[Made]) -> dict[str, Any]:
    return {"made": [(b64encode(each.content).decode(), each.pages, each.notes, each.is_whole) for each in made]}


@contextmanager
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except (Failed, ImportError):
        raise
    except MemoryError:
        raise limits.out_of_memory(name) from None
    except Exception as error:  # The libraries raise every sort of error on a broken file.
        if type(error).__name__ == "LimitReachedError":
            raise limits.too_large(name, "has a part that is too large to unpack", "Print it to PDF first.") from error
        raise refusals.damaged(name) from error


if __name__ == "__main__":
    main()
