import matplotlib.pyplot as plt

from toolbox import blobs, save, toy_model

x, y = blobs()
fig, ax = plt.subplots()
dots = ax.scatter(x[:, 0], x[:, 1], c=y, cmap="PiYG", edgecolors="k")
ax.legend(*dots.legend_elements(), title="class")
ax.set(xlabel="x1", ylabel="x2", title="Dataset")
save(fig, "ex1_data")

model = toy_model()
print("weight", model.weight, "bias", model.bias, "loss", model.loss(x, y))

w1, w2 = model.weight
ax.axline((0, -model.bias / w2), slope=-w1 / w2, color="k")
ax.set_title("Dataset and decision boundary")
save(fig, "ex1_boundary")

# The output is 1/2 where w1 x1 + w2 x2 + b = 0. There are no higher powers of x, so this is a line.
