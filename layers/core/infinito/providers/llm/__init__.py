"""Language models, through OpenRouter or any other OpenAI-compatible URL."""

from infinito.providers.llm.answers import OutOfTokens
from infinito.providers.llm.client import Completion, Llm

__all__ = ["Completion", "Llm", "OutOfTokens"]
