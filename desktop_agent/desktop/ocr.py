"""Reading words from pixels, with the ONNX models that ship inside rapidocr."""

import base64
import functools
import hashlib
import os
import socket
from collections.abc import Iterator, Sequence
from importlib.metadata import files
from pathlib import Path
from typing import Any

from PIL import Image

from desktop_agent.core.errors import Failed
from desktop_agent.core.installation import mending
from desktop_agent.core.screen import Box, Element

_LONGEST_PHRASE = 8
_LEAST_SURE = 0.6


@functools.cache
def _engine() -> Any:
    socket.has_ipv6 = False  # Or urllib3, which rapidocr loads and we never use, binds a port to find out.
    import omegaconf
    import rapidocr

    models = Path(rapidocr.__file__).parent / "models"
    # Named outright, since rapidocr would download any model that it did not find.
    paths = {f"{part}.model_path": str(next(models.glob(f"*_{part.lower()}*.onnx"))) for part in ("Det", "Cls", "Rec")}
    _require_sound(set(paths.values()))
    settings = {
        "Global.log_level": "error",
        "Global.use_cls": False,
        "Global.max_side_len": 3840,
        # The defaults enlarge small pictures and pad short words, which takes many times as long.
        "Det.limit_type": "max",
        "Det.limit_side_len": 1920,
        "Rec.rec_batch_num": 1,
        "Rec.rec_img_shape": [3, 48, 48],
    }
    engine = rapidocr.RapidOCR(params=paths | settings)
    for part in ("Det", "Rec"):
        with omegaconf.flag_override(engine.cfg[part], "allow_objects", True):
            engine.cfg[part].session = _session(paths[f"{part}.model_path"])
    return engine


def _session(path: str) -> Any:
    """As rapidocr's own, but its idle threads sleep. They would spin, and take cores from the language model."""
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    options.enable_cpu_mem_arena = False
    options.intra_op_num_threads = max(1, min(4, (os.cpu_count() or 1) // 2))  # More gain little on short lines.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])


def _require_sound(models: set[str]) -> None:
    """Against the hashes that their package came with: damaged weights would only read the wrong words."""
    named = {Path(each).name: Path(each) for each in models}
    for listed in files("rapidocr") or ():
        if (model := named.get(listed.name)) and listed.hash:
            found = base64.urlsafe_b64encode(hashlib.new(listed.hash.mode, model.read_bytes()).digest())
            if found.decode().rstrip("=") != listed.hash.value:
                advice = mending("rapidocr")
                raise Failed(f"{model}, which reads words from pictures, is damaged. {advice}", "unavailable")


def words(image: Image.Image, origin: Box) -> list[Element]:
    """Each word of a picture that was taken at `origin`, in reading order. `group` numbers its line."""
    import numpy

    if image.getcolors(maxcolors=1):
        return []
    bgr = numpy.ascontiguousarray(numpy.asarray(image.convert("RGB"))[:, :, ::-1])
    result = _engine()(bgr, use_rec=True, return_word_box=True)
    if not getattr(result, "txts", None):
        return []
    found = []
    for number, line in enumerate(result.word_results):
        for text, _, corners in line:
            if text.strip() and corners is not None:
                xs, ys = [int(x) for x, _ in corners], [int(y) for _, y in corners]
                box = Box(origin.x + min(xs), origin.y + min(ys), max(xs) - min(xs), max(ys) - min(ys))
                found.append(Element("text", text.strip(), "", box, "ocr", group=(number,)))
    return found


def line(rgb: Any) -> str:
    """The text in a tight crop of one line; empty if it is none. A crop that was read before is not read again."""
    return _line(rgb.tobytes(), rgb.shape)


@functools.lru_cache(4096)
def _line(data: bytes, shape: tuple[int, int, int]) -> str:
    import numpy

    bgr = numpy.frombuffer(data, numpy.uint8).reshape(shape)[:, :, ::-1]
    # The model reads best with a margin, and a dash must not be blown up to the height of a letter.
    above = max(shape[0] // 6, (12 - shape[0]) // 2)
    padded = numpy.empty((shape[0] + 2 * above, shape[1] + 6, 3), numpy.uint8)
    padded[:] = numpy.median(numpy.concatenate([bgr[0], bgr[-1], bgr[:, 0], bgr[:, -1]]), axis=0)
    padded[above : above + shape[0], 3:-3] = bgr
    return recognised(padded)[0]


def outlines(bgr: Any) -> list[Any]:
    """The four corners of each line of text, clockwise, whichever way it runs."""
    boxes = getattr(_engine()(bgr, use_rec=False), "boxes", None)
    return [] if boxes is None else list(boxes)


def recognised(bgr: Any) -> tuple[str, float]:
    """The text in an upright crop of one line, empty if it is none, and how sure the model is."""
    result = _engine().recognize_txt([bgr])
    sureness = float(result.scores[0])
    return str(result.txts[0]).strip() if sureness >= _LEAST_SURE else "", sureness


def phrases(found: Sequence[Element]) -> list[Element]:
    """Words joined where only a space parts them, so that "Don't Save" is one label and a menu bar is several."""
    joined: list[Element] = []
    for word in found:
        if joined and _continues(joined[-1], word):
            joined[-1] = _join(joined[-1], word)
        else:
            joined.append(word)
    return joined


def spans(found: Sequence[Element]) -> Iterator[Element]:
    """Every run of words on a line, for labels that stand so close that `phrases` merges them."""
    for start, span in enumerate(found):
        yield span
        for word in found[start + 1 : start + _LONGEST_PHRASE]:
            if word.group != span.group:
                break
            span = _join(span, word)
            yield span


def _continues(left: Element, right: Element) -> bool:
    return left.group == right.group and right.box.x - left.box.x - left.box.width < 0.6 * left.box.height


def _join(left: Element, right: Element) -> Element:
    box = left.box.join(right.box)
    unspaced = min(left.name[-1], right.name[0]) >= "\u2e80"
    return Element("text", left.name + " " * (not unspaced) + right.name, "", box, "ocr", group=left.group)
