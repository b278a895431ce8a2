from toolbox import blobs, report, toy_model

x, y = blobs()
probabilities = toy_model()(x)

for threshold in (0.5, 0.3, 0.7):
    report(f"Threshold {threshold}", probabilities, y, threshold)

# The lower the threshold, the more points are flagged: recall goes up and precision goes down.
# Choose it low when a miss is dangerous (medicine), high when a false alarm is costly.
