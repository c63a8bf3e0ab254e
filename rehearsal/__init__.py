"""`make rehearse`: the deployable assets, run in Lambda's own runtime client."""
