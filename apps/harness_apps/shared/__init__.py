"""What all apps may use, as Android's own providers are: the owner, people, the city and signals."""
