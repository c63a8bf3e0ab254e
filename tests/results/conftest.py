from tests.nurture.conftest import open_world, with_model, world  # noqa: F401
