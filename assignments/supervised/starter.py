# %% [markdown]
# # Supervised learning
#
# An optional outline: change or ignore any of it. The handout has the details.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

# %% [markdown]
# ## Exercise 1: Logistic regression on two clusters

# %%
# TODO: make two clusters and plot them by class

# %%
# TODO: write the model, its loss and the gradient, and train by GD

# %%
# TODO: plot the decision boundary over the points

# %% [markdown]
# ### Discussion
#
# TODO: answer the questions in the handout.

# %% [markdown]
# ## Exercise 2: SGD on the same clusters

# %%
# TODO: train at each of the three batch sizes

# %%
# TODO: plot the loss and the accuracy against the epoch

# %% [markdown]
# ### Discussion
#
# TODO: answer the questions in the handout.

# %% [markdown]
# ## Exercise 3: Scores and thresholds

# %%
# TODO: show the confusion matrix and the four scores at each of the three thresholds

# %% [markdown]
# ### Discussion
#
# TODO: answer the questions in the handout.

# %% [markdown]
# ## Exercise 4: Predicting diabetes with SGD and Adam

# %%
# TODO: read diabetes.csv, standardise the features and add the bias column

# %%
# TODO: train with SGD and with Adam

# %%
# TODO: plot the loss and the accuracy of both against the epoch

# %%
# TODO: show the confusion matrix and the four scores of both

# %% [markdown]
# ### Discussion
#
# TODO: answer the questions in the handout.
