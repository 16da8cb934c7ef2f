"""Write files without ever replacing one or leaving half of one."""

import errno
import secrets
from pathlib import Path

_CAUSES = {
    errno.EACCES: "falta permissão",
    errno.EPERM: "falta permissão",
    errno.EROFS: "o disco é somente para leitura",
    errno.ENOSPC: "o disco está cheio",
    errno.EEXIST: "já existe um arquivo com esse nome",
    errno.ENOTDIR: "parte do caminho é um arquivo, e não uma pasta",
    errno.EISDIR: "é uma pasta, e não um arquivo",
    errno.ENOENT: "o caminho não existe",
    errno.ENAMETOOLONG: "o nome é longo demais",
}


def cause(error: OSError) -> str:
    """Say in Portuguese why the system refused."""
    return _CAUSES.get(error.errno or 0, error.strerror or str(error))


def make_writable_folder(folder: Path) -> None:
    """Create the folder if need be, and raise OSError unless files can be saved in it."""
    folder.mkdir(parents=True, exist_ok=True)
    probe = _scratch(folder)  # os.access knows nothing of Windows permissions
    probe.touch()
    probe.unlink()


def write_new(path: Path, content: bytes) -> None:
    """Create a file, or raise FileExistsError."""
    scratch = _scratch(path.parent)
    try:
        scratch.write_bytes(content)
        path.touch(exist_ok=False)  # claims the name; a hard link would fail on a USB stick
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def unused(path: Path) -> Path:
    """Return the path, numbered _2, _3, ... if it is taken."""
    candidate, number = path, 1
    while candidate.exists():
        number += 1
        candidate = path.with_stem(f"{path.stem}_{number}")
    return candidate


def _scratch(folder: Path) -> Path:
    return folder / f".polyfit-{secrets.token_hex(6)}.tmp"
