import warnings

import pytest


@pytest.fixture(scope="session")
def real_eval7():
    with warnings.catch_warnings(action="ignore"):  # it calls pyparsing by names that are deprecated
        return pytest.importorskip("eval7")
