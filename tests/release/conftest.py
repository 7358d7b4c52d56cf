import shutil

import pytest
from release.building import RIGHT, TRUNCATES


@pytest.fixture
def desk(tmp_path):
    """A folder outside any course, with a right and a wrong program in it."""
    folder = tmp_path / "my desk"
    folder.mkdir()
    for source in (RIGHT, TRUNCATES):
        shutil.copy(source, folder)
    return folder
