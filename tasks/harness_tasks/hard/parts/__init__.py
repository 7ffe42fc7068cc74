"""What errands are made of: each part is one thing to do in one app, with its facts."""
