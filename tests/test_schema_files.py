"""Each service's readable schema file says exactly what its migrations build."""

from pathlib import Path

import pytest

import infinito

SCHEMA_FILES = sorted(Path(infinito.__file__).parent.glob("*/schema.sql"))

DESCRIBE = """
WITH ours AS (
    SELECT oid, relname FROM pg_class
    WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'v') AND relname !~ 'yoyo'
)
SELECT concat_ws(' ', relname, attname, format_type(atttypid, atttypmod), attnotnull, attidentity,
                 pg_get_expr(adbin, adrelid))
FROM ours JOIN pg_attribute ON attrelid = ours.oid AND attnum > 0 AND NOT attisdropped
LEFT JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
UNION ALL
SELECT concat_ws(' ', relname, conname, pg_get_constraintdef(c.oid))
FROM ours JOIN pg_constraint c ON conrelid = ours.oid
UNION ALL SELECT pg_get_indexdef(indexrelid) FROM ours JOIN pg_index ON indrelid = ours.oid
UNION ALL SELECT pg_get_viewdef(oid) FROM ours WHERE pg_get_viewdef(oid) IS NOT NULL
UNION ALL SELECT pg_get_triggerdef(t.oid)
FROM ours JOIN pg_trigger t ON tgrelid = ours.oid AND NOT tgisinternal
UNION ALL SELECT pg_get_functiondef(oid) FROM pg_proc WHERE pronamespace = 'public'::regnamespace
"""


@pytest.mark.parametrize("schema_file", SCHEMA_FILES, ids=lambda path: path.parent.name)
def test_the_schema_file_equals_the_migrations(databases, schema_file):
    with databases.connect(databases.create(schema_file.parent / "migrations")).transaction() as tx:
        migrated = sorted(tx.column(DESCRIBE))
    with databases.connect(databases.create()).transaction() as tx:
        tx.run(schema_file.read_text().replace("%", "%%"))
        declared = sorted(tx.column(DESCRIBE))

    assert declared
    assert migrated == declared
