"""A list of plain lines, which may be a hundred thousand."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QSignalBlocker, QStringListModel, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QListView

from desktop_agent.ui.kit.text import Passage

_MOST_IN_VIEW = 10


class LineList(QListView):
    def __init__(self, name: str, whole: Passage) -> None:
        """`whole` shows the chosen line, if that is too long for the list."""
        super().__init__(uniformItemSizes=True)
        self._lines, self._whole = QStringListModel(self), whole
        self.setAccessibleName(name)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.setModel(self._lines)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setLayoutMode(QListView.LayoutMode.Batched)
        self.setBatchSize(2000)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.selectionModel().currentChanged.connect(self._spell_out)

    def put(self, lines: Sequence[str]) -> None:
        """They only grow. Starting afresh would lose the user's place, so new ones are added to the end."""
        if not (count := self._lines.rowCount()):
            self._lines.setStringList(list(lines))
        elif fresh := lines[count:]:
            self._lines.insertRows(count, len(fresh))
            with QSignalBlocker(self._lines):
                for place, line in enumerate(fresh, count):
                    self._lines.setData(self._lines.index(place), line)
        self._fit()

    def showEvent(self, event: QShowEvent) -> None:
        self._fit()  # Only now has it the style that gives a row its height.

    def _fit(self) -> None:
        self.setFixedHeight(self.sizeHintForRow(0) * min(self._lines.rowCount(), _MOST_IN_VIEW))

    def _spell_out(self, index: QModelIndex) -> None:
        line = str(index.data() or "")
        self._whole.setText(line.strip())
        self._whole.setVisible(self.fontMetrics().horizontalAdvance(line) > self.viewport().width() - 16)
