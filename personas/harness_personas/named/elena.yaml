# A fictional person.
format: 1
seed: 9007
identity:
  name: Elena Petrov
  voice: formal
  hometown: Fairhaven
work:
  employer: Oakmark Press
  client_city: Chicago
