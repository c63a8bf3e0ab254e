"""Speed, measured beside a baseline. Each module but the harness exposes `measure() -> list[Result]`."""
