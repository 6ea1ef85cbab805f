"""What a build makes, as pages and pictures of Frames. Nothing here writes a file."""
