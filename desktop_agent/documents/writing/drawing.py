"""A chart as SVG, to stand inside a web page."""

from collections.abc import Callable, Iterator
from html import escape

from desktop_agent.core.phrases import width
from desktop_agent.core.plot import Plot, ticks
from desktop_agent.documents.writing.text import printable

COLOURS = ("#2F6FB2", "#E08A1E", "#3F9B6B", "#8E5BB5")
_WIDTH = 800
_LETTER = 7
"""About the width of one at the chart's font size."""
_LONGEST = 30


def svg(plot: Plot) -> str:
    top = 34 if len(plot.series) > 1 else 10
    height = 300 if plot.days else len(plot.labels) * (16 * len(plot.series) + 10)
    shapes = [*_legend(plot), *(_line if plot.days else _bars)(plot, top, height)]
    return (
        f'<svg role="img" aria-label="{escape(printable(plot.title))}" viewBox="0 0 {_WIDTH} {top + height + 28}"'
        f' font-size="12" fill="currentColor">\n' + "\n".join(shapes) + "\n</svg>"
    )


def _legend(plot: Plot) -> Iterator[str]:
    left = 0
    for series, colour in zip(plot.series if len(plot.series) > 1 else (), COLOURS, strict=False):
        yield f'<rect x="{left}" y="6" width="12" height="12" fill="{colour}"/>'
        yield _text(left + 17, 12, _short(series.name), "start")
        left += 36 + _LETTER * width(_short(series.name))


def _bars(plot: Plot, top: int, height: int) -> Iterator[str]:
    """They lie on their side, so that long names stay readable."""
    numbers = [value for series in plot.series for value in series.values if value is not None]
    room = 10 + _LETTER * max((len(f"{value:,.2f}") for value in numbers), default=0)
    left = 12 + _LETTER * max(width(_short(label)) for label in plot.labels)
    marks, place = _scale(plot, left + room * any(value < 0 for value in numbers), _WIDTH - room)
    for tick in marks:
        yield _rule(place(tick), top, place(tick), top + height, tick == 0)
        yield _text(place(tick), top + height + 14, f"{tick:,.12g}", "middle")
    band = height / len(plot.labels)
    for row, label in enumerate(plot.labels):
        yield _text(left - 8, top + band * (row + 0.5), _short(label), "end")
        for turn, (series, colour) in enumerate(zip(plot.series, COLOURS, strict=False)):
            if (value := series.values[row]) is None:
                continue
            start, end = sorted((place(0), place(float(value))))
            y = top + band * row + 5 + 16 * turn
            yield f'<rect x="{start:.1f}" y="{y:.1f}" width="{end - start:.1f}" height="15" fill="{colour}"/>'
            figure = f"{value:,f}" if len(f"{value:f}".partition(".")[2]) < 5 else f"{value:,.2f}"
            yield _text(start - 4, y + 8, figure, "end") if value < 0 else _text(end + 4, y + 8, figure, "start")


def _line(plot: Plot, top: int, height: int) -> Iterator[str]:
    marks, place = _scale(plot, top + height, top)
    left, right = max(40, 12 + _LETTER * max(len(f"{tick:,.12g}") for tick in marks)), _WIDTH - 40
    for tick in marks:
        yield _rule(left, place(tick), right, place(tick), tick == 0)
        yield _text(left - 8, place(tick), f"{tick:,.12g}", "end")
    across = [left + (right - left) * ((day - plot.days[0]) / (plot.days[-1] - plot.days[0])) for day in plot.days]
    free = 0.0
    for x, label in zip(across, plot.labels, strict=True):
        if x >= free:
            yield _text(x, top + height + 16, label[:10], "middle")
            free = x + _LETTER * len(label[:10]) + 8
    for series, colour in zip(plot.series, COLOURS, strict=False):
        points = [(x, place(float(value))) for x, value in zip(across, series.values, strict=True) if value is not None]
        path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        yield f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="2"/>'
        if len(points) <= 60:
            yield from (f'<circle cx="{x:.1f}" cy="{y:.1f}" r="3" fill="{colour}"/>' for x, y in points)


def _scale(plot: Plot, start: float, end: float) -> tuple[list[float], Callable[[float], float]]:
    """Round marks that include zero, and where a value lies between the two ends."""
    marks = ticks(float(value) for series in plot.series for value in series.values if value is not None)
    return marks, lambda value: start + (end - start) * (value - marks[0]) / (marks[-1] - marks[0])


def _rule(x1: float, y1: float, x2: float, y2: float, is_axis: bool) -> str:
    opacity = 0.6 if is_axis else 0.15
    return f'<path d="M{x1:.1f} {y1:.1f}L{x2:.1f} {y2:.1f}" stroke="currentColor" opacity="{opacity}"/>'


def _text(x: float, y: float, text: str, anchor: str) -> str:
    return f'<text x="{x:.1f}" y="{y + 4:.1f}" text-anchor="{anchor}">{escape(printable(text))}</text>'


def _short(text: str) -> str:
    most = _LONGEST if width(text) == len(text) else _LONGEST // 2
    return text if len(text) <= most else text[: most - 1] + "…"
