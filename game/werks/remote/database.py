"""A server's folder: its tables in SQLite, its key, and the lock that keeps a second server out."""

import os
import sqlite3
import time
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from game.core.problems import InputError, file_error
from game.core.reading.text import read_text
from game.werks.remote.invitations import new_token
from game.werks.remote.protocol import CHAT_KEPT, decode, encode
from game.werks.remote.table import ChatLine, Table

MIGRATIONS = (
    """
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE tables (id TEXT PRIMARY KEY, config TEXT NOT NULL);
    CREATE TABLE states (
        id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        touched REAL NOT NULL, playing INTEGER NOT NULL, facts TEXT NOT NULL);
    CREATE TABLE actions (
        id TEXT REFERENCES tables ON DELETE CASCADE, step INTEGER, action TEXT NOT NULL,
        PRIMARY KEY (id, step)) WITHOUT ROWID;
    CREATE TABLE chat (
        id TEXT REFERENCES tables ON DELETE CASCADE, number INTEGER, name TEXT NOT NULL, text TEXT NOT NULL,
        PRIMARY KEY (id, number)) WITHOUT ROWID;
    """,
)
"""Entry n turns a database of version n into one of version n + 1. Never change one that has been released."""
VERSION = len(MIGRATIONS)
_DAY = 86400


class InUse(InputError):
    """Another server has this folder."""


class Database:
    """Raises InputError, or OSError if the folder cannot be written."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.path, self.key_path = folder / "tables.sqlite3", folder / "key.txt"
        self._lock = FileLock(folder / "lock")
        try:
            # A server that has just been killed may hold the lock a moment longer.
            self._lock.acquire(timeout=1)
        except Timeout:
            raise InUse(*file_error(folder, "another server is using this folder", "give --data").problems) from None
        try:
            _create_private(self.path, "")
            self._sql = sqlite3.connect(self.path, timeout=1)
            self._prepare()
        except BaseException as error:
            self.close()
            if isinstance(error, sqlite3.Error):
                hint = "restore it from a backup, or move it away to start afresh"
                raise file_error(self.path, f"the database cannot be used: {error}", hint) from None
            raise

    def key(self) -> str:
        _create_private(self.key_path, new_token() + "\n")
        key = read_text(self.key_path, 4096).strip()
        if len(key) < 16:
            raise file_error(self.key_path, "a key needs at least 16 characters", "delete the file to get a new one")
        return key

    def setting(self, name: str) -> str:
        row = self._sql.execute("SELECT value FROM settings WHERE name = ?", (name,)).fetchone()
        return str(row[0]) if row else ""

    def set(self, name: str, value: str) -> None:
        with self._sql:
            self._sql.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, value))

    def count(self) -> int:
        return int(self._sql.execute("SELECT count(*) FROM tables").fetchone()[0])

    def load(self, name: str) -> Table | None:
        sql, key = self._sql, (name,)
        row = sql.execute("SELECT config, facts FROM tables JOIN states USING (id) WHERE id = ?", key).fetchone()
        if row is None:
            return None
        log = [action for (action,) in sql.execute("SELECT action FROM actions WHERE id = ? ORDER BY step", key)]
        chat = [
            ChatLine(*line) for line in sql.execute("SELECT name, text FROM chat WHERE id = ? ORDER BY number", key)
        ]
        return Table.read(name, decode(row[0]), decode(row[1]), log, chat)

    def store(self, table: Table) -> None:
        """Add what has changed to the open transaction. Raises sqlite3.Error."""
        sql, name, contest = self._sql, table.id, table.contest
        if table.closed:
            sql.execute("DELETE FROM tables WHERE id = ?", (name,))
            return
        if table.reseated:
            upsert = "INSERT INTO tables VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET config = excluded.config"
            sql.execute(upsert, (name, encode(table.setup.describe())))
        upsert = "INSERT INTO states VALUES (:id, :now, :playing, :facts) ON CONFLICT (id) DO UPDATE"
        state = {"id": name, "now": time.time(), "playing": bool(contest), "facts": encode(table.describe())}
        sql.execute(f"{upsert} SET touched = :now, playing = :playing, facts = :facts", state)
        if contest:
            sql.execute("DELETE FROM actions WHERE id = ? AND step >= ?", (name, contest.kept))
            new = enumerate(contest.ledger.log[contest.kept :], contest.kept)
            sql.executemany("INSERT INTO actions VALUES (?, ?, ?)", [(name, *entry) for entry in new])
        for line in table.said:
            (last,) = sql.execute("SELECT coalesce(max(number), 0) FROM chat WHERE id = ?", (name,)).fetchone()
            sql.execute("INSERT INTO chat VALUES (?, ?, ?, ?)", (name, last + 1, *line))
            sql.execute("DELETE FROM chat WHERE id = ? AND number <= ?", (name, last + 1 - CHAT_KEPT))

    def commit(self) -> None:
        """All that has been stored is on the disk when this returns. Raises sqlite3.Error."""
        self._sql.commit()

    def roll_back(self) -> None:
        with suppress(sqlite3.Error):
            self._sql.rollback()

    def idle_tables(self, lobby_days: float, idle_days: float) -> list[str]:
        query = "SELECT id FROM states WHERE touched < CASE WHEN playing THEN ? ELSE ? END"
        now = time.time()
        return [name for (name,) in self._sql.execute(query, (now - idle_days * _DAY, now - lobby_days * _DAY))]

    def delete(self, names: list[str]) -> None:
        with self._sql as sql:
            sql.executemany("DELETE FROM tables WHERE id = ?", [(name,) for name in names])

    def close(self) -> None:
        with suppress(AttributeError, sqlite3.Error):
            self._sql.close()
        self._lock.release()

    def _prepare(self) -> None:
        (found,) = self._sql.execute("PRAGMA user_version").fetchone()
        if found > VERSION:
            message = f"a newer Werkhaus wrote this database (version {found}; this one reads up to {VERSION})"
            raise file_error(self.path, message, "update Werkhaus to serve it; the file is unchanged")
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            self._sql.execute(f"PRAGMA {pragma}")
        for version, script in enumerate(MIGRATIONS[found:], found + 1):
            self._sql.executescript(f"BEGIN; {script} PRAGMA user_version = {version}; COMMIT;")


def _create_private(path: Path, text: str) -> None:
    """Only its owner may read the file, which is left alone if it has content."""
    with open(path, "a", encoding="utf-8", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        if not file.tell():
            file.write(text)
