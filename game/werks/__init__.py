"""Locomotive Werks, the board game: model, rules, bots and commands. Only `view` draws."""
