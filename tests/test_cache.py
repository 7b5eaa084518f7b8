import errno
import os
import subprocess
import sys
import threading

import pytest

from jejak import cache

CONTENT = bytes(range(256)) * 8


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("JEJAK_CACHE", str(tmp_path / "kept"))
    return tmp_path / "kept"


def never():
    raise AssertionError("the entry was built again")


def test_an_entry_is_built_once(folder):
    assert cache.load("entry", "1") is None
    assert cache.fetch("entry", "1", lambda: CONTENT) == CONTENT
    assert cache.fetch("entry", "1", never) == CONTENT
    assert cache.path("entry").parent == folder


def test_another_version_replaces_the_entry_and_spares_its_readers():
    old = cache.fetch("entry", "1", lambda: CONTENT)
    assert cache.fetch("entry", "2", lambda: b"new") == b"new"
    assert cache.load("entry", "1") is None
    assert old == CONTENT


@pytest.mark.parametrize("most_read", [0, 1 << 20])
@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:10],
        lambda data: data[:-1],
        lambda data: data + b"x",
        lambda data: bytes(len(data)),
        lambda data: data[:999] + b"?" + data[1000:],
    ],
)
def test_a_damaged_entry_is_rebuilt(damage, most_read, monkeypatch):
    monkeypatch.setattr(cache, "_MOST_READ", most_read)
    cache.fetch("entry", "1", lambda: CONTENT)
    file = cache.path("entry")
    later = file.stat().st_mtime + 1
    file.write_bytes(damage(file.read_bytes()))
    os.utime(file, (later, later))  # a coarse clock may not have ticked yet
    assert cache.load("entry", "1") is None
    assert cache.fetch("entry", "1", lambda: CONTENT) == CONTENT
    assert cache.load("entry", "1") == CONTENT


@pytest.mark.parametrize("suffix", [".bin", ".lock", ".checked"])
def test_a_folder_in_place_of_a_file_costs_no_answer(suffix, monkeypatch):
    monkeypatch.setattr(cache, "_MOST_READ", 0)
    cache.path("entry").with_suffix(suffix).mkdir(parents=True)
    assert cache.fetch("entry", "1", lambda: CONTENT) == CONTENT


def test_a_read_only_folder_serves_what_it_has_and_costs_no_answer(monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.EROFS, "Read-only file system")

    cache.fetch("old", "1", lambda: CONTENT)
    monkeypatch.setattr(os, "open", refuse)  # for the lock
    monkeypatch.setattr(os, "fsync", refuse)
    assert cache.fetch("old", "1", never) == CONTENT
    assert cache.fetch("new", "1", lambda: b"new") == b"new"
    assert not cache.has("new")


def test_a_folder_that_cannot_be_made_costs_no_answer(folder):
    folder.write_text("a file is in the way")
    assert cache.fetch("entry", "1", lambda: CONTENT) == CONTENT


def test_a_full_disk_costs_no_answer_and_leaves_no_draft(folder, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert cache.fetch("entry", "1", lambda: CONTENT) == CONTENT
    assert {file.suffix for file in folder.iterdir()} <= {".lock"}


def test_processes_share_one_build():
    program = (
        "import time; from jejak import cache\n"
        "def build(): print('built'); time.sleep(0.3); return b'abc'\n"
        "assert cache.fetch('entry', '1', build) == b'abc'"
    )
    runs = [subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) for _ in range(3)]
    assert sorted(run.communicate()[0].strip() for run in runs) == [b"", b"", b"built"]
    assert [run.returncode for run in runs] == [0, 0, 0]


def test_a_waiter_can_give_up():
    building, done = threading.Event(), threading.Event()

    def slow():
        building.set()
        done.wait(30)
        return CONTENT

    def give_up():
        raise TimeoutError

    builder = threading.Thread(target=cache.fetch, args=("entry", "1", slow))
    builder.start()
    building.wait()
    with pytest.raises(TimeoutError):
        cache.fetch("entry", "1", never, give_up)
    done.set()
    builder.join()
    assert cache.load("entry", "1") == CONTENT
