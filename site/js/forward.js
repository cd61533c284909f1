// Inline in forward.html. The game's page then chooses the reader's own language.
location.replace(`../${location.search}${location.hash}`);
