"""The client for model servers, which agents and the simulated user share."""
