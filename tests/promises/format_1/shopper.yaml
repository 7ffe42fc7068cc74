format: 1
seed: 7
history:
- {at: '2026-04-29 20:15:56', action: buy, item: Plus None}
- {at: '2026-04-29 20:16:41', action: watch, item: Plus None}
- {at: '2026-04-29 21:01:41', action: rate, item: Plus None, stars: 4}
- {at: '2026-05-02 19:30:00', action: buy, item: Ridgeline Compass}
