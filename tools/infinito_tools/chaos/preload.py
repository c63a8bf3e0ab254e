"""Imported once by the fork server, so that a worker which replaces a killed one starts in milliseconds."""

import gc
import importlib
import pkgutil

import boto3

import functions
import infinito
from infinito.nurture.rules.calendar import calendar_of
from infinito.nurture.rules.policy import CalendarPolicy
from infinito_tools.chaos.schedule import FIRST_DAY

for package in (infinito, functions):
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        importlib.import_module(module.name)
importlib.import_module("infinito_tools.chaos.worker")

# The session keeps each service's model once it has read it. These clients are never called.
for service in ("secretsmanager", "sqs", "sesv2", "events", "s3"):
    boto3.client(service, "sa-east-1", aws_access_key_id="unused", aws_secret_access_key="unused")
calendar_of(CalendarPolicy()).is_business_day(FIRST_DAY)

gc.freeze()
