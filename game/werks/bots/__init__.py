"""Computer players. `tasks.plan_turn` is the way in; docs/werks/bots.md explains how each one thinks."""
