"""`--agent openai:MODEL`: a model behind an OpenAI-compatible endpoint plays the phone."""
