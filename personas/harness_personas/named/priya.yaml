# A fictional person.
format: 1
seed: 9003
identity:
  name: Priya Kapoor
  voice: terse
  hometown: Eastvale
work:
  employer: Corvid Analytics
  client_city: Seattle
