"""Kernels that mean nothing, for the tests of what compiles them."""

import random

VARIABLES = "abcdef"
CONSTANTS = (0, 1, 2, 7, 8, 31, 255, 256, 300, 510, 1023, 4096, 70001, -1, -200, 0x3FFFFFFF)


class Kernels:
    """Random sources that use all that our kernels and drivers do."""

    OPERATORS = ("+", "-", "*", "&", "|", "^", "//")

    def __init__(self, seed):
        self.dice = random.Random(seed)

    def function(self, statements):
        arguments = ["bytes_: ptr8", "words: ptr16", "a: int", "longs: ptr32"]
        self.dice.shuffle(arguments)
        lines = [f"{variable} = a + {at}" for at, variable in enumerate(VARIABLES[1:])]
        lines += [*self.block(statements, 0), f"return {self.value(2)}"]
        body = "".join(f"    {line}\n" for line in lines)
        return f"@micropython.viper\ndef f({', '.join(arguments)}) -> int:\n{body}"

    def block(self, statements, depth):
        dice, lines = self.dice, []
        for _ in range(statements):
            kind = dice.randrange(8 if depth < 2 else 5)
            inner = self.block(dice.randint(1, 4), depth + 1) if kind >= 5 else []
            inner = [f"    {line}" for line in inner]
            if kind < 3:
                operator = dice.choice(["=", "=", "+=", "^="])
                lines.append(f"{dice.choice(VARIABLES)} {operator} {self.value(2)}")
            elif kind < 5:
                lines.append(f"{self.element(1)} = {self.value(2)}")
            elif kind == 5:
                lines += [f"if {self.condition(2)}:", *inner]
                lines += dice.choice([[], ["else:", f"    a = {self.value(1)}"]])
            elif kind == 6:
                leave = dice.choice(["break", "continue", "return b"])
                lines += [*self.three_times(f"i{depth}"), f"    if {self.condition(1)}: {leave}"]
                lines += inner
            else:
                lines += [f"n{depth} = 3", f"while n{depth} and {self.condition(1)}:", *inner]
                lines.append(f"    n{depth} -= 1")
        return lines

    def three_times(self, counter):
        return [f"for {counter} in range(3):"]

    def call(self, first, second):
        return f"other({first}, {second})"

    def value(self, depth):
        dice = self.dice
        kind = dice.randrange(12 if depth else 3)
        if kind < 3:
            return dice.choice(VARIABLES) if kind else f"({dice.choice(CONSTANTS)})"
        # The cast keeps the compiler from folding constants into one that is too large.
        first, second = f"int({self.value(depth - 1)})", self.value(depth - 1)
        if kind < 7:
            return f"({first} {dice.choice(self.OPERATORS)} {second})"
        if kind == 7:
            count = dice.choice(["0", "1", "9", "31", f"({second} & 15)"])
            return f"({first} {dice.choice(['<<', '>>'])} {count})"
        if kind == 8:
            return f"({first} if {self.condition(depth - 1)} else {second})"
        return f"int({self.call(first, second) if kind == 9 else self.element(depth - 1)})"

    def element(self, depth):
        fixed = self.dice.choice([0, 1, 31, 32, 100, 700])
        index = self.dice.choice([fixed, f"({self.value(depth)} & 63) + {fixed}"])
        return f"{self.dice.choice(['bytes_', 'words', 'longs'])}[{index}]"

    def condition(self, depth):
        dice = self.dice
        if depth and dice.randrange(2):
            joint = dice.choice(["and", "or", "and not"])
            return f"({self.condition(depth - 1)} {joint} {self.condition(depth - 1)})"
        comparison = dice.choice(["<", "<=", "==", "!=", ">", ">="])
        return f"{dice.choice(VARIABLES)} {comparison} {self.value(1)}"
