"""`infinito wallet`: a tenant's data with the tenant's key, and the service itself with the admin key."""

from infinito_tools.cli.wallet import keys, senders, suppressions, tenant, tenants

app = tenant.app
for name, commands in (
    ("tenants", tenants.app),
    ("senders", senders.app),
    ("doubts", suppressions.doubts),
    ("keys", keys.app),
):
    app.add_typer(commands, name=name, rich_help_panel="Administration")
app.command(rich_help_panel="Administration")(suppressions.suppress)
