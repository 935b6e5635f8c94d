import pytest

from tests.web.helpers import Site


@pytest.fixture
def site(tmp_path):
    with Site(tmp_path) as running:
        yield running


@pytest.fixture
def ana(site):
    return site.visitor()


@pytest.fixture
def ben(site):
    return site.visitor()
