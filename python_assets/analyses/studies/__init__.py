"""Studies of whether sentiment predicts a later outcome, such as the paper's 1993 study."""
