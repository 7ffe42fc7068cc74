# A fictional person.
format: 1
seed: 9002
identity:
  name: Daniel Okafor
  voice: formal
  hometown: Kingsford
work:
  employer: Brightline Legal
  client_city: Boston
