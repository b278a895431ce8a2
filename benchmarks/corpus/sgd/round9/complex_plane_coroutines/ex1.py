# Exercise 1
import matplotlib.pyplot as plt

from toolbox import line_channel, record

channel = line_channel()
fig = plt.figure(figsize=(9, 12), layout="constrained")
for strip, block in zip(fig.subfigures(4, 1), (200, 50, 10, 1)):
    tape = record(channel, block, mu=0.12, count=80)
    slope, intercept = tape.w.T
    left, right = strip.subplots(1, 2)
    strip.suptitle("GD (B = 200)" if block == channel.n else f"SGD, B = {block}")
    left.semilogy(tape.power, "k", drawstyle="steps-post")
    left.set_xlabel("epoch")
    left.set_ylabel("MSE")
    right.plot(intercept, slope, color="0.7", zorder=0)
    dots = right.scatter(intercept, slope, c=range(len(slope)), s=9, cmap="plasma")
    right.set_xlabel(r"intercept $\theta_0$")
    right.set_ylabel(r"slope $\theta_1$")
    strip.colorbar(dots, ax=right, label="epoch")
plt.show()
