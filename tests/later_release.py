"""What a later release may leave in the databases."""

COLUMNS = """
    SELECT table_name::text AS name, array_agg(column_name::text ORDER BY ordinal_position) AS columns
    FROM information_schema.columns JOIN pg_tables ON (schemaname, tablename) = (table_schema, table_name)
    WHERE table_schema = 'public' AND table_name !~ 'yoyo' GROUP BY table_name
"""


def add_a_later_column_everywhere(sandbox):
    for service in ("nurture", "wallet"):
        for table in sandbox.rows(COLUMNS, service):
            sandbox.rows(f"ALTER TABLE {table['name']} ADD later text NOT NULL DEFAULT 'x'", service)


def save_a_later_policy(sandbox):
    sandbox.rows(
        """
        INSERT INTO policy_versions SELECT version + 1,
            jsonb_set(jsonb_set(document, '{email,later}', '1'), '{cadence,clusters,1,later}', '1')
                || '{"later": {"on": true}}', 'a later release', changed_at
        FROM policy_versions ORDER BY version DESC LIMIT 1
        """
    )
