"""One module of thin assets for each domain. Every asset here is in the definitions."""
