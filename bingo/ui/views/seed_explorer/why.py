"""The Why tab."""


def show(view):
    pass
