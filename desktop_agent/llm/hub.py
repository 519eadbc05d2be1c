"""Downloads from the Hugging Face hub. Only the adding of a model comes here."""

import io
import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from huggingface_hub import HfApi, constants, hf_hub_url, try_to_load_from_cache
from huggingface_hub.errors import HfHubHTTPError, HFValidationError, HTTPError  # type: ignore[attr-defined]
from huggingface_hub.file_download import http_get
from huggingface_hub.hf_api import RepoFile
from huggingface_hub.utils import build_hf_headers  # type: ignore[attr-defined]

from desktop_agent.core.errors import Failed
from desktop_agent.core.phrases import in_bytes
from desktop_agent.llm.hashes import digest
from desktop_agent.llm.progress import Progress, Track, untracked

_NETWORK_ERRORS = (HTTPError, HFValidationError, OSError)
_LARGE = 10**7
_CHUNK = 2**18
"""With the client's own 10 MB, progress on a slow line stands still, and a break loses as much."""


class Unavailable(Failed):
    """This source does not have the model, so the next one is worth trying."""


@dataclass(frozen=True)
class RemoteFile:
    repo: str
    commit: str
    name: str
    size: int
    checksum: str
    """SHA-256 for a large file; for a small one, the SHA-1 that git gives it."""

    def matches(self, path: Path) -> bool:
        is_whole = path.is_file() and path.stat().st_size == self.size
        return is_whole and digest(path, as_blob=len(self.checksum) != 64) == self.checksum


class Hub:
    def __init__(self, say: Callable[[str], None], endpoint: str | None = None, track: Track = untracked) -> None:
        self._say = say
        self._track = track
        self._endpoint = endpoint

    def files(self, repo: str, revision: str | None) -> dict[str, RemoteFile]:
        api = HfApi(endpoint=self._endpoint)
        try:
            commit = api.model_info(repo, revision=revision, timeout=30).sha or "main"
            listed = [f for f in api.list_repo_tree(repo, revision=commit, recursive=True) if isinstance(f, RepoFile)]
        except _NETWORK_ERRORS as error:
            raise Unavailable(f"{repo}: {_cause(error)}", code="download") from error
        return {f.path: RemoteFile(repo, commit, f.path, f.size, f.lfs.sha256 if f.lfs else f.blob_id) for f in listed}

    def fetch(self, remote: RemoteFile, folder: Path) -> Path:
        """A verified copy in `folder`; it is only a link when the user's own hub cache has the file already."""
        target = folder / Path(remote.name).name
        if remote.matches(target):
            return target
        target.unlink(missing_ok=True)
        cached = try_to_load_from_cache(remote.repo, remote.name, revision=remote.commit)
        if isinstance(cached, str) and remote.matches(Path(cached)):
            target.symlink_to(Path(cached).resolve())
            return target
        # hf_hub_download throws a partial file away, so it cannot resume in a later process.
        partial = target.with_name(f"{target.name}.{remote.checksum[:12]}.part")
        self._download(remote, partial)
        self._track(Progress("check"))
        if not remote.matches(partial):
            partial.unlink()
            raise Failed(f"{remote.name} arrived with the wrong checksum, and was discarded. Try again.", "download")
        return partial.replace(target)

    def _download(self, remote: RemoteFile, partial: Path) -> None:
        have = partial.stat().st_size if partial.exists() else 0
        if have >= remote.size and partial.exists():
            return
        need_room(partial.parent, remote.size - have)
        if remote.size > _LARGE or have:
            self._say(f"{'Resuming' if have else 'Downloading'} {remote.name} ({remote.size / 1e6:,.0f} MB).")
        url = hf_hub_url(remote.repo, remote.name, revision=remote.commit, endpoint=self._endpoint)
        constants.DOWNLOAD_CHUNK_SIZE = _CHUNK
        self._track(Progress("download", have, remote.size))
        try:
            with _Download(partial, remote.size, self._say, self._track) as file:
                http_get(
                    url,
                    file,
                    resume_size=have,
                    headers=build_hf_headers(),
                    expected_size=remote.size,
                    displayed_filename=remote.name,
                )
        except _NETWORK_ERRORS as error:
            if isinstance(error, HfHubHTTPError) and error.response.status_code in (401, 403, 404):
                raise Unavailable(f"{remote.repo}: {_cause(error)}", code="download") from error
            message = f"The download of {remote.name} broke off: {_cause(error)}. Trying again resumes it."
            raise Failed(message, code="download") from error


class _Download(io.BufferedWriter):
    """Reports each tenth in a line of its own, since the hub's client draws its bar on a terminal only."""

    def __init__(self, path: Path, size: int, say: Callable[[str], None], track: Track) -> None:
        super().__init__(io.FileIO(path, "ab"))
        self._size = size
        self._say = say
        self._track = track

    def write(self, data: Any) -> int:
        before = self.tell()
        written = super().write(data)
        self._track(Progress("download", before + written, self._size))
        if self._size > _LARGE and not sys.stderr.isatty():
            tenths = 10 * (before + written) // self._size
            if tenths > 10 * before // self._size:
                self._say(f"  {10 * tenths}%")
        return written


def need_room(folder: Path, size: int) -> None:
    free = shutil.disk_usage(folder).free
    if free < size:
        raise Failed(
            f"This needs {in_bytes(size)} in {folder}, and {in_bytes(free)} is free. "
            "Make room, or set DESKTOP_AGENT_MODELS to a folder on another drive.",
            code="disk_full",
        )


def _cause(error: Exception) -> str:
    if isinstance(error, HfHubHTTPError):
        status = error.response.status_code
        return f"not found, or not open to you (HTTP {status})" if status in (401, 403, 404) else f"HTTP {status}"
    return str(error).partition("\n")[0] or type(error).__name__
