"""Choosing a lead's content and writing the message: by a model, or from the policy's templates."""
