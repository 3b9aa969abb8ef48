"""The figures of the L(u)PIN paper, for each topic."""
