"""Reading words from pixels, with the ONNX models that ship inside rapidocr."""

import functools
import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from PIL import Image

from desktop_agent.core.screen import Box, Element

_LONGEST_PHRASE = 8


@functools.cache
def _engine() -> Any:
    # onnxruntime reads this as it loads; turning telemetry off afterwards can come after the first upload.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import rapidocr

    models = Path(rapidocr.__file__).parent / "models"
    # Named outright, since rapidocr would download any model that it did not find.
    paths = {f"{part}.model_path": str(next(models.glob(f"*_{part.lower()}*.onnx"))) for part in ("Det", "Cls", "Rec")}
    settings = {
        "Global.log_level": "error",
        "Global.use_cls": False,
        "Global.max_side_len": 3840,
        # The defaults enlarge small pictures and pad short words, which takes many times as long.
        "Det.limit_type": "max",
        "Det.limit_side_len": 1920,
        "Rec.rec_batch_num": 1,
        "Rec.rec_img_shape": [3, 48, 48],
        # More threads gain little on short lines, and spin against the language model when cores are few.
        "EngineConfig.onnxruntime.intra_op_num_threads": max(1, min(4, (os.cpu_count() or 1) // 2)),
    }
    return rapidocr.RapidOCR(params=paths | settings)


def words(image: Image.Image, origin: Box) -> list[Element]:
    """Each word of a picture that was taken at `origin`, in reading order. `group` numbers its line."""
    import numpy

    if image.getcolors(maxcolors=1):
        return []
    bgr = numpy.ascontiguousarray(numpy.asarray(image.convert("RGB"))[:, :, ::-1])
    result = _engine()(bgr, return_word_box=True)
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
    top = min(left.box.y, right.box.y)
    bottom = max(left.box.y + left.box.height, right.box.y + right.box.height)
    box = Box(left.box.x, top, right.box.x + right.box.width - left.box.x, bottom - top)
    unspaced = min(left.name[-1], right.name[0]) >= "\u2e80"
    return Element("text", left.name + " " * (not unspaced) + right.name, "", box, "ocr", group=left.group)
