"""Ways in which a disk lets a program down."""

import errno
import os
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch


def full_disk():
    return patch.object(Path, "replace", side_effect=OSError(errno.ENOSPC, os.strerror(errno.ENOSPC)))


@contextmanager
def unreadable(path):
    """As when another program holds the file on Windows."""
    really_open = Path.open

    def refuse(self, *arguments, **options):
        if self == path:
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
        return really_open(self, *arguments, **options)

    with patch.object(Path, "open", refuse):
        yield
