# %% [markdown]
# # Logistic regression from scratch
#
# An optional outline: change or ignore any of it. The handout has the details.

# %%
import matplotlib.pyplot as plt
import numpy as np

# %% [markdown]
# ## Exercise 1: The model and its loss

# %%
# TODO: enter the eight points and their labels

# %%
# TODO: write the sigmoid, the forward pass and the loss

# %% [markdown]
# ## Exercise 2: Training

# %%
# TODO: write the gradients in matrix form

# %%
# TODO: train, recording the loss in every epoch

# %%
# TODO: print the final weights and bias

# %% [markdown]
# ## Exercise 3: The loss curve and the decision boundary

# %%
# TODO: plot the loss curve

# %%
# TODO: plot the points by class, with the decision boundary

# %% [markdown]
# ### Discussion
#
# TODO: answer the questions in the handout.
