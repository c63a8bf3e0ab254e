"""Reads synthesized templates with every reference spelled out as text, across stacks."""

import json
from dataclasses import dataclass
from fnmatch import fnmatchcase

PSEUDO = {
    "AWS::AccountId": "123456789012",
    "AWS::Partition": "aws",
    "AWS::Region": "sa-east-1",
    "AWS::URLSuffix": "amazonaws.com",
}


@dataclass
class Resource:
    stack: str
    id: str
    type: str
    properties: dict
    raw: dict

    def __getitem__(self, name):
        return self.properties[name]

    def get(self, name, default=None):
        return self.properties.get(name, default)

    @property
    def ref(self):
        return f"<{self.stack}.{self.id}>"

    def attribute(self, name):
        return f"<{self.stack}.{self.id}.{name}>"


class Assembly:
    def __init__(self, folder):
        self.manifest = json.loads((folder / "manifest.json").read_text())["artifacts"]
        self.templates = {
            path.name.split(".")[0]: json.loads(path.read_text()) for path in folder.glob("*.template.json")
        }
        self.exports = {
            output["Export"]["Name"]: (stack, output["Value"])
            for stack, template in self.templates.items()
            for output in template.get("Outputs", {}).values()
            if "Export" in output
        }
        self.resources = [
            Resource(stack, id_, raw["Type"], self.resolve(stack, raw.get("Properties", {})), raw)
            for stack, template in self.templates.items()
            for id_, raw in template["Resources"].items()
        ]

    def resolve(self, stack, value):
        match value:
            case {"Ref": name}:
                if parameter := self.templates[stack]["Parameters"].get(name):
                    return f"<parameter {parameter['Default']}>"
                return PSEUDO.get(name, f"<{stack}.{name}>")
            case {"Fn::GetAtt": [name, attribute]}:
                return f"<{stack}.{name}.{attribute}>"
            case {"Fn::ImportValue": name}:
                return self.resolve(*self.exports[name])
            case {"Fn::Join": [separator, parts]}:
                return separator.join(map(str, self.resolve(stack, parts)))
            case dict():
                return {key: self.resolve(stack, item) for key, item in value.items()}
            case list():
                return [self.resolve(stack, item) for item in value]
        return value

    def all(self, type_, stack=None, **properties):
        return [
            resource
            for resource in self.resources
            if resource.type.removeprefix("AWS::") == type_
            and stack in (None, resource.stack)
            and all(resource.get(name) == value for name, value in properties.items())
        ]

    def one(self, type_, stack=None, **properties):
        (resource,) = self.all(type_, stack, **properties)
        return resource

    def at(self, reference):
        """The resource behind a resolved Ref or GetAtt."""
        stack, id_, *_ = reference.strip("<>").split(".")
        return next(r for r in self.resources if (r.stack, r.id) == (stack, id_))

    def outputs(self, stack):
        return {name: self.resolve(stack, o["Value"]) for name, o in self.templates[stack]["Outputs"].items()}

    def function(self, name):
        return self.one("Lambda::Function", Handler=f"functions.{name}.handler")

    def environment(self, name):
        return self.function(name)["Environment"]["Variables"]

    def statements(self, name):
        role = self.at(self.function(name)["Role"])
        assert "ManagedPolicyArns" not in role.properties
        attached = [policy for policy in self.all("IAM::Policy") if role.ref in policy["Roles"]]
        return [s for policy in role["Policies"] + attached for s in policy["PolicyDocument"]["Statement"]]

    def allows(self, name, action, resource, context=None):
        """IAM's verdict on a call made by a function's own code."""
        context = {"lambda:SourceFunctionArn": self.function(name).attribute("Arn"), **(context or {})}
        effects = {
            statement["Effect"]
            for statement in self.statements(name)
            if any(fnmatchcase(action, pattern) for pattern in as_list(statement["Action"]))
            and any(fnmatchcase(resource, pattern) for pattern in as_list(statement["Resource"]))
            and all(
                OPERATORS[operator](context.get(key), wanted)
                for operator, keys in statement.get("Condition", {}).items()
                for key, wanted in keys.items()
            )
        }
        return effects == {"Allow"}


OPERATORS = {
    "StringEquals": lambda value, wanted: value == wanted,
    "StringLike": lambda value, wanted: any(fnmatchcase(value or "", like) for like in as_list(wanted)),
    "Null": lambda value, wanted: (value is None) == (wanted == "true"),
}


def as_list(value):
    return value if isinstance(value, list) else [value]


def stack_of(service):
    return f"Infinito{service.title()}"


def ses_arn(kind, name):
    return f"arn:aws:ses:{PSEUDO['AWS::Region']}:{PSEUDO['AWS::AccountId']}:{kind}/{name}"


def bus_arn(name):
    return f"arn:aws:events:{PSEUDO['AWS::Region']}:{PSEUDO['AWS::AccountId']}:event-bus/{name}"
