"""Mr Madison's War: one battle of 1812, fought with miniatures on a measured table."""
