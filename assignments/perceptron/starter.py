# %% [markdown]
# # The perceptron and logistic regression
#
# An optional outline: change or ignore any of it. The handout has the details.

# %%
import matplotlib.pyplot as plt
import numpy as np

# %% [markdown]
# ## Exercise 1: The perceptron

# %%
# TODO: read synthetic.txt and split it into training and test rows

# %%
# TODO: train the perceptron, printing the errors and weights of each epoch

# %%
# TODO: print both test scores

# %%
# TODO: plot the training points with the boundary

# %% [markdown]
# ## Exercise 2: Logistic regression by SGD

# %%
# TODO: train logistic regression, one row at a time

# %%
# TODO: print both test scores

# %% [markdown]
# ## Exercise 3: One point that does not fit

# %%
# TODO: append the extra point to the training rows

# %%
# TODO: train both learners again and print both test scores for each

# %% [markdown]
# ### Discussion
#
# TODO: answer the questions in the handout.
