# %%
import csv
import numpy
import matplotlib.pyplot as plt

numpy.random.seed(99)
matrix = [[2, 0, 1, 5, 3, 1], [1, 4, 4, 0, 2, 7], [6, 1, 0, 2, 2, 3], [3, 3, 8, 1, 0, 2]]
matrix = numpy.array(matrix)
result = numpy.linalg.svd(matrix, full_matrices=False)
again = numpy.matmul(numpy.matmul(result[0], numpy.diag(result[1])), result[2])
print(again)
print("the difference is")
print(numpy.linalg.norm(matrix - again))

# %%
print("the singular values are")
print(result[1])
plt.scatter([1, 2, 3, 4], result[1])
plt.xlabel("number")
plt.ylabel("singular value")
plt.show()

# %%
def myfunction(result, k):
    middle = numpy.zeros((len(result[1]), len(result[1])))
    for i in range(len(result[1])):
        if i < k:
            middle[i][i] = result[1][i]
    return numpy.matmul(numpy.matmul(result[0], middle), result[2])

list1 = []
for k in [1, 2, 3, 4]:
    difference = matrix - myfunction(result, k)
    list1 = list1 + [numpy.sum(difference * difference) ** 0.5]
plt.bar([1, 2, 3, 4], list1)
plt.xlabel("k")
plt.ylabel("error")
plt.show()

# %%
import skimage.data
matrix = skimage.data.camera() * 1.0
result = numpy.linalg.svd(matrix, full_matrices=False)
list1 = []
list2 = []
for k in [5, 20, 50, 100, 200]:
    picture = myfunction(result, k)
    plt.matshow(picture, cmap="gray")
    plt.title(k)
    plt.show()
    difference = matrix - picture
    list1 = list1 + [numpy.sum(difference * difference) ** 0.5]
    before = 512 * 512
    after = 512 * k + 512 * k + k
    list2 = list2 + [(before - after) / before]

# %%
plt.plot(["5", "20", "50", "100", "200"], list1)
plt.xlabel("k")
plt.ylabel("error")
plt.show()
plt.plot(["5", "20", "50", "100", "200"], list2)
plt.xlabel("k")
plt.ylabel("compression factor")
plt.show()

# %%
pictures = {}
file = open("train.csv")
for row in csv.reader(file):
    if row[0] in ["1", "2", "3", "4", "5", "7", "8"]:
        if row[0] not in pictures:
            pictures[row[0]] = []
        if len(pictures[row[0]]) < 250:  # my laptop is slow
            pictures[row[0]].append(numpy.array(row[1:], dtype=float) / 255)
file.close()

# %%
points = {}
for name in ["34", "58", "17", "23"]:
    first = name[0]
    second = name[1]
    train = numpy.array(pictures[first][:180] + pictures[second][:180])
    average = sum(train) / len(train)
    result = numpy.linalg.svd(train - average, full_matrices=False)
    V = numpy.transpose(result[2])
    for digit in [first, second]:
        points[name + " train " + digit] = numpy.matmul(numpy.array(pictures[digit][:180]) - average, V[:, 0:2])
        points[name + " test " + digit] = numpy.matmul(numpy.array(pictures[digit][180:]) - average, V[:, 0:2])
    for what in ["train " + first, "train " + second, "test " + first, "test " + second]:
        plt.scatter(points[name + " " + what][:, 0], points[name + " " + what][:, 1], s=14, label=what)
    plt.legend()
    plt.xlabel("component 1")
    plt.ylabel("component 2")
    plt.show()
    if name == "58":
        three = numpy.matmul(train - average, V[:, 0:3])
        axes = plt.axes(projection="3d")
        axes.scatter3D(three[:180, 0], three[:180, 1], three[:180, 2], label="5")
        axes.scatter3D(three[180:, 0], three[180:, 1], three[180:, 2], label="8")
        axes.legend()
        plt.show()
        plt.close()

# %%
for name in ["34", "17", "58", "23"]:
    first = name[0]
    second = name[1]
    examples = []
    for point in points[name + " train " + first]:
        examples.append([point[0], point[1], 1])
    for point in points[name + " train " + second]:
        examples.append([point[0], point[1], 0])
    theta = [0, 0, 0]
    for step in range(5000):
        example = examples[numpy.random.randint(len(examples))]
        guess = 1 / (1 + numpy.e ** -(theta[0] + theta[1] * example[0] + theta[2] * example[1]))
        theta[0] += 0.01 * (example[2] - guess)
        theta[1] += 0.01 * (example[2] - guess) * example[0]
        theta[2] += 0.01 * (example[2] - guess) * example[1]
    middle1 = sum(points[name + " train " + first]) / 180
    middle2 = sum(points[name + " train " + second]) / 180

    for method in ["logistic regression", "nearest centroid"]:
        answers = []
        xs = []
        ys = []
        colors = []
        for digit in [first, second]:
            for point in points[name + " test " + digit]:
                answer = second
                if method == "logistic regression" and theta[0] + theta[1] * point[0] + theta[2] * point[1] > 0:
                    answer = first
                if method == "nearest centroid" and numpy.linalg.norm(point - middle1) < numpy.linalg.norm(point - middle2):
                    answer = first
                answers.append(digit + answer)
                xs.append(point[0])
                ys.append(point[1])
                if answer != digit:
                    colors.append("red")
                elif digit == first:
                    colors.append("blue")
                else:
                    colors.append("green")
        a = answers.count(first + first)
        b = answers.count(first + second)
        c = answers.count(second + first)
        d = answers.count(second + second)
        print(method, "for", first, "and", second)
        print("confusion matrix:", [[a, b], [c, d]])
        print("the accuracy is", round((a + d) / (a + b + c + d), 2), "the precision is", round(a / (a + c), 2), "and the recall is", round(a / (a + b), 2))
        print()
        plt.scatter(xs, ys, color=colors, s=14)
        plt.scatter(middle1[0], middle1[1], color="black", marker="s", s=90)
        plt.scatter(middle2[0], middle2[1], color="black", marker="s", s=90, label="centroids")
        line = []
        for x in range(-7, 8):
            line.append((-theta[0] - theta[1] * x) / theta[2])
        plt.plot(range(-7, 8), line, color="black", label="logistic boundary")
        plt.axis([-7, 7, -7, 7])
        plt.title(method + ": " + first + " blue, " + second + " green, mistakes red")
        plt.xlabel("component 1")
        plt.ylabel("component 2")
        plt.legend()
        plt.show()
