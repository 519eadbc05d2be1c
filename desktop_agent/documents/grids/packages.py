"""The workbooks that come in a zip."""

import io
from collections.abc import Sequence
from zipfile import ZipFile

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.phrases import in_bytes
from desktop_agent.documents import limits, refusals
from desktop_agent.documents.grids import ods, xlsx
from desktop_agent.documents.grids.sheet import Sheet


def require_readable(package: ZipFile, name: str) -> None:
    if sum(info.file_size for info in package.infolist()) > limits.MOST_UNPACKED:
        raise limits.too_large(name, f"unpacks to over {in_bytes(limits.MOST_UNPACKED)}")
    members, manifest = package.namelist(), "META-INF/manifest.xml"
    if "encrypted-package" in members or (manifest in members and b"encryption-data" in package.read(manifest)):
        raise refusals.locked(name)


def sheets(content: bytes, name: str, deadline: Deadline) -> Sequence[Sheet]:
    package = ZipFile(io.BytesIO(content))
    members = package.namelist()
    require_readable(package, name)
    if "xl/workbook.xml" in members:
        return xlsx.sheets(content, package, name, deadline)
    if "xl/workbook.bin" in members:
        return xlsx.binary_sheets(content, name)
    if "mimetype" not in members or b"spreadsheet" not in package.read("mimetype"):
        raise refusals.unsupported(name, refusals.remedy(name) or "Save its table as .xlsx or CSV first.")
    return ods.sheets(package, name, deadline)
