"""The paper's axes: their anchors, and the projection onto the line between them."""
