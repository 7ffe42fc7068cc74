"""A small policy trained with the help of intents."""
