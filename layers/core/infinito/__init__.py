"""The code that the Lambdas share, deployed as a layer."""
