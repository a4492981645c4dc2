"""These tests run against an installed wheel. FROGLET names the binary that it is compared with."""

import os
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "docs/clients"))


@pytest.fixture
def binary():
    return os.environ["FROGLET"]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
