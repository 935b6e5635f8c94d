import pytest

from tests.web.workshop.helpers import Host


@pytest.fixture
def host(site):
    return Host(site)
