"""One thin module per Lambda: parse the event, call a use case, answer."""
