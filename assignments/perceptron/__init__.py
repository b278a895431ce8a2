"""The `perceptron` assignment."""
