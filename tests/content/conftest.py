import pytest

from infinito_tools.sandbox.stand_ins.blog import Blog


@pytest.fixture
def blog():
    blog = Blog()
    yield blog
    blog.stop()
