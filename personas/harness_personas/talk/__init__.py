"""A busy phone's conversations: texts, mail and team chat, each in its speaker's voice."""
