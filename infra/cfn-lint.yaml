regions: [sa-east-1]
ignore_checks:
  - W3005 # the CDK adds a DependsOn that a reference already implies
  - W6001 # a service's stack repeats imported values, so that setup reads one stack
