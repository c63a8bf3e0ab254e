from contextlib import contextmanager

from infinito_tools.sandbox import databases


@contextmanager
def database_down(sandbox, admin, service):
    name = sandbox.database_options(service)["dbname"]
    databases.query(admin, f"ALTER DATABASE {name} ALLOW_CONNECTIONS false", {})
    databases.query(
        admin,
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = %(name)s",
        {"name": name},
    )
    yield
    databases.query(admin, f"ALTER DATABASE {name} ALLOW_CONNECTIONS true", {})
    sandbox.recording.errors.clear()
