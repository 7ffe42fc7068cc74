# A fictional person.
format: 1
seed: 9006
identity:
  name: Omar Haddad
  voice: warm
  hometown: Stonebridge
work:
  employer: Lumen Energy
  client_city: Denver
