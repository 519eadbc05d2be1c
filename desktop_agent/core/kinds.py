"""Kinds of file: the extensions that each covers, and what people call it."""

import re
from dataclasses import dataclass
from functools import cache

from desktop_agent.core.files import Entry
from desktop_agent.core.names import singular

_WORD = "doc docx docm odt rtf"
_EXCEL = "xls xlsx xlsm"


@dataclass(frozen=True)
class Group:
    extensions: str
    words: str
    """Separated by commas, in the singular."""


GROUPS = {
    "photos": Group(
        "jpg jpeg png gif bmp webp heic heif tif tiff svg avif raw cr2 cr3 nef arw dng",
        "photo,picture,pic,image,imgs,photograph,snap,snapshot,shot,foto,pix,照片,图片,相片,图像,图",
    ),
    "screenshots": Group(
        "png jpg jpeg webp",
        "screenshot,screen shot,screengrab,screen grab,screen capture,screencap,capture,截图,截屏",
    ),
    "videos": Group(
        "mp4 mkv mov avi webm wmv flv m4v mpg mpeg 3gp", "video,movie,film,clip,vid,footage,视频,影片,电影,录像"
    ),
    "music": Group(
        "mp3 wav flac ogg m4a aac opus wma aiff",
        "music,audio,song,track,tune,sound,recording,音乐,音频,歌曲,歌,录音",
    ),
    "documents": Group(f"pdf {_WORD} txt md pages tex", "document,doc,paperwork,文档"),
    "word": Group("doc docx docm", "word,docx,doc"),
    "excel": Group(_EXCEL, "excel,workbook,xlsx,xls"),
    "spreadsheets": Group(f"{_EXCEL} ods csv tsv numbers", "spreadsheet,sheet,table,表格"),
    "presentations": Group(
        "ppt pptx odp key", "presentation,powerpoint,power point,slide,slideshow,deck,ppt,幻灯片,演示文稿,课件"
    ),
    "archives": Group("zip tar gz tgz bz2 xz 7z rar zst", "archive,compressed,压缩包,压缩文件"),
    "installers": Group(
        "exe msi dmg pkg deb rpm appimage apk", "installer,setup,installation,install,安装包,安装程序,安装文件"
    ),
    "ebooks": Group("epub mobi azw azw3 fb2 djvu", "ebook,e-book,book,电子书"),
    "folders": Group("", "folder,directory,directories,dir,subfolder,subdir,文件夹,目录"),
    "everything": Group("", ""),
}  # fmt: skip

EXTENSION_WORDS = {
    "txt": "text,plain text,文本",
    "jpg": "jpeg",
    "jpeg": "jpg",
    "md": "markdown",
    "py": "python",
    "js": "javascript",
    "sh": "shell,bash",
    "log": "logfile,日志",
    "tmp": "temp,temporary,临时",
    "zip": "zipped,archive,压缩包,压缩文件",
    "psd": "photoshop",
    "html": "web page,网页",
    "eml": "email,e-mail,mail,邮件",
    "bak": "backup",
    "srt": "subtitle,字幕",
    "iso": "disk image,镜像",
    "ttf": "font,字体",
}
_SAME = ({"jpg", "jpeg"}, {"tif", "tiff"}, {"htm", "html"}, {"yml", "yaml"}, {"tmp", "temp"}, {"eml", "email", "mail"})
_SCREENSHOT = re.compile(r"screen[ _-]?(shot|grab|cap)|capture|截图|截屏|屏幕快照|bildschirmfoto", re.IGNORECASE)
_SORTED_AS = {
    "photos": "Images",
    "videos": "Videos",
    "music": "Audio",
    "spreadsheets": "Spreadsheets",
    "presentations": "Presentations",
    "documents": "Documents",
    "archives": "Archives",
    "installers": "Installers",
    "ebooks": "Books",
}


@cache
def extensions(kind: str) -> frozenset[str]:
    if kind in GROUPS:
        return frozenset(GROUPS[kind].extensions.split())
    spelt = {kind, singular(kind)}
    return frozenset(next((same for same in _SAME if spelt & same), spelt))


def words_for(kind: str) -> list[str]:
    listed = GROUPS[kind].words if kind in GROUPS else f"{kind},{EXTENSION_WORDS.get(kind, '')}"
    return [word for word in listed.split(",") if word]


def split_kind(words: str) -> tuple[str, str] | None:
    """The name and the kind in a phrase that ends in one, such as "budget spreadsheet"."""
    name, _, last = words.rpartition(" ")
    listed = {word: kind for kind, group in GROUPS.items() for word in words_for(kind) if group.extensions}
    listed |= {extension: extension for group in GROUPS.values() for extension in group.extensions.split()}
    kind = listed.get(last.lower()) or listed.get(singular(last.lower()))
    return (name, kind) if name and kind else None


def narrower(name: str, kind: str) -> str | None:
    """The one kind that both words mean, as in "Word document". In "photo spreadsheet" the first is a name."""
    first = name.lower()
    return first if extensions(first) & extensions(kind) and first != kind else None


def is_kind(entry: Entry, kind: str) -> bool:
    if kind == "everything":
        return True
    if entry.is_folder or kind == "folders":
        return entry.is_folder and kind == "folders"
    if kind == "screenshots" and not _SCREENSHOT.search(entry.path.name):
        return False
    name = entry.path.name.lower()
    return name.rpartition(".")[2] in extensions(kind) or (kind == "tar" and ".tar." in name)


def type_folder(entry: Entry) -> str:
    """The folder that sorting by type puts a file in."""
    return next((name for kind, name in _SORTED_AS.items() if is_kind(entry, kind)), "Other")
