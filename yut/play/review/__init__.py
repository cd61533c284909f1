"""Looking back at a board game: grades, luck and skill, replay links and statistics."""
