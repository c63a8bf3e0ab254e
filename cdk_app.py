"""The CDK app. `docs/deploy.md` lists its context values."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from infra.app import add_stacks, new_app
from infra.assets import AssetError, rds_ca_bundle, stage
from infra.installation import ContextError, read_installation


def main() -> None:
    app = new_app()
    installation = read_installation(app.node.get_all_context())
    # The CDK CLI names the account when it has credentials. Without them nothing is fetched from AWS.
    has_account = bool(os.environ.get("CDK_DEFAULT_ACCOUNT"))
    ca_bundle = installation.rds_ca_bundle
    if has_account and not ca_bundle and not installation.is_example:
        ca_bundle = rds_ca_bundle()
    with TemporaryDirectory() as folder:
        assets = stage(Path(folder), ca_bundle=ca_bundle)
        blocker = add_stacks(app, installation, assets)
        app.synth()
    if blocker:
        print(blocker, file=sys.stderr)


if __name__ == "__main__":
    try:
        main()
    except (ContextError, AssetError) as error:
        sys.exit(str(error))
