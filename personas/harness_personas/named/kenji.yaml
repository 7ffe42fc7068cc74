# A fictional person.
format: 1
seed: 9008
identity:
  name: Kenji Tanaka
  voice: casual
  hometown: Millbrook
work:
  employer: Halden Labs
  client_city: San Diego
