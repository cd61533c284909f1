"""The party: many games among teams, at `#/party`."""
