"""What any of the Lambdas needs: settings, database, clock, queues, jobs, keys and HTTP errors."""
