format: 1
seed: 9001
identity:
  name: Maya Chen
  voice: warm
