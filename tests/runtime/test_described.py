from infinito.runtime.described import Described


class Address(Described):
    street: str
    """With its number.

    Never a post box."""
    city: str


class Customer(Described):
    home: Address
    """Where to send things."""


class Member(Customer):
    since: int
    """A year."""


def test_a_schema_carries_the_docstrings_of_own_inherited_and_nested_fields():
    schema = Member.model_json_schema()

    assert {name: field["description"] for name, field in schema["properties"].items()} == {
        "home": "Where to send things.",
        "since": "A year.",
    }
    address = schema["$defs"]["Address"]["properties"]
    assert address["street"]["description"] == "With its number.\n\nNever a post box."
    assert "description" not in address["city"]
