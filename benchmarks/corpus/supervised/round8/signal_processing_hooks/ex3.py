"""Exercise 3. A low threshold detects more and raises more false alarms (radar); a high one suits costly actions."""
from engine import Descent, adapt, clusters, detector_line

U, s = clusters()
h = adapt(U, s, Descent(0.4), block=s.size, epochs=700)
for threshold in (0.3, 0.5, 0.7):
    print(f"threshold {threshold}:", detector_line(h, U, s, threshold))
