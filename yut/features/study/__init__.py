"""Getting better: review, practice and statistics."""
