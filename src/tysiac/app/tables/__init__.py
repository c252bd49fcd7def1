"""Tables in play: their logs, their subscribers, and what they do by themselves."""
