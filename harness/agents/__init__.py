"""Whatever plays an episode: reference agents and users' own."""
