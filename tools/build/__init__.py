"""The steps that turn the checkout into a static site. `site.build` runs them in order."""
