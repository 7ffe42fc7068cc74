# A fictional person.
format: 1
seed: 9004
identity:
  name: Tomas Duarte
  voice: casual
  hometown: Lakemont
work:
  employer: Meridian Freight
  client_city: Miami
