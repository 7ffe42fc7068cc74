# A fictional person.
format: 1
seed: 9005
identity:
  name: Grace Whitaker
  voice: plain
  hometown: Millbrook
work:
  employer: Tessera Health
  client_city: Nashville
