"""Turns a kernel's syntax into steps over as many variables as it likes."""

import ast
from collections import defaultdict

from pegpad_tools.build.direct.arithmetic import apply, bit_field, constant, signed
from pegpad_tools.build.direct.module import POINTERS, KernelModule, callees
from pegpad_tools.build.direct.steps import CALLED, LINKS, Builder, new_label
from pegpad_tools.build.thumb.flow import straighten
from pegpad_tools.build.thumb.step import (
    EQUAL,
    NEGATIVE,
    UNEQUAL,
    Constant,
    Operand,
    Place,
    Step,
)

_OPERATORS = {
    ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.BitAnd: "and", ast.BitOr: "or",
    ast.BitXor: "xor", ast.LShift: "lsl", ast.RShift: "asr",
}  # fmt: skip
# Thumb's conditions, for the operands in order and for them exchanged.
_CONDITIONS = {
    ast.Eq: (EQUAL, EQUAL), ast.NotEq: (UNEQUAL, UNEQUAL), ast.GtE: (10, 13), ast.Lt: (11, 12),
    ast.Gt: (12, 11), ast.LtE: (13, 10),
}  # fmt: skip
_WIDTHS = {1: "b", 2: "h", 4: ""}
# Where the items of a MicroPython tuple begin, and where `bytes` has the address of its own.
_ITEMS, _DATA = 8, 12
_LOOP_WEIGHT = 8
_BRANCH_WEIGHT = 0.5


def lower(module: KernelModule, name: str) -> list[Step]:
    code, kernel = Builder(), module.kernels[name]
    links = code.variable()
    code.add("mov", links, LINKS)
    _Body(code, module, links).write(kernel, list(range(len(kernel.args.args))), 0)
    code.add("return", None, *[0] * _returns_value(kernel))
    return straighten(code.steps)


def _returns_value(kernel: ast.FunctionDef) -> bool:
    return any(isinstance(node, ast.Return) and node.value for node in ast.walk(kernel))


def _is_truth(node: ast.expr) -> bool:
    """Whether its value is 0 or 1."""
    if isinstance(node, ast.BoolOp):
        return all(map(_is_truth, node.values))
    return isinstance(node, ast.Compare) or isinstance(getattr(node, "op", None), ast.Not)


def _may_move_its_target(node: ast.AugAssign) -> bool:
    """The index is worked out for the load and again for the store, and a call could change it."""
    elements = sum(isinstance(each, ast.Subscript) for each in ast.walk(node.target))
    return bool(callees(node.target) or (elements > 1 and callees(node.value)))


class _Body:
    """One kernel's, standing alone or written out within its caller."""

    def __init__(self, code: Builder, module: KernelModule, links: Place) -> None:
        self._code, self._module, self._links = code, module, links
        self._variables: dict[str, Place] = defaultdict(code.variable)
        # Of each pointer, the bytes in an element.
        self._sizes: dict[str, int] = {}
        # Where `continue` and `break` lead.
        self._loops: list[tuple[Step, Step]] = []
        self._end = new_label()

    def write(self, kernel: ast.FunctionDef, arguments: list[Operand], result: Place) -> None:
        self._result = result
        for parameter, argument in zip(kernel.args.args, arguments, strict=True):
            self._code.add("mov", self._variables[parameter.arg], argument)
            if size := POINTERS.get(ast.unparse(parameter.annotation or parameter)):
                self._sizes[parameter.arg] = size
        self._block(kernel.body, 1)
        self._code.place(self._end)

    def _block(self, statements: list[ast.stmt], weight: float) -> None:
        outer = self._code.weight
        self._code.weight *= weight
        for statement in statements:
            self._statement(statement)
        self._code.weight = outer

    def _statement(self, node: ast.stmt) -> None:
        code = self._code
        match node:
            case ast.Expr(value):
                if not isinstance(value, ast.Constant):
                    self._value(value)
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name(cast), [table])) if (
                cast in POINTERS
            ):
                self._sizes[name] = POINTERS[cast]
                code.add("mov", self._variables[name], self._table(table))
            case ast.Assign([target], value):
                self._assign(target, value)
            case ast.AugAssign(target, operator, value) if not _may_move_its_target(node):
                self._assign(target, ast.BinOp(target, operator, value))
            case ast.If(test, body, otherwise):
                skip, end = new_label(), new_label()
                self._branch(test, False, skip)
                self._block(body, _BRANCH_WEIGHT)
                code.go_to(end)
                code.place(skip)
                self._block(otherwise, _BRANCH_WEIGHT)
                code.place(end)
                if isinstance(body[-1], ast.Continue):
                    code.weight *= _BRANCH_WEIGHT
            case ast.While(orelse=[]):
                self._loop(node)
            case ast.Continue() | ast.Break():
                code.go_to(self._loops[-1][isinstance(node, ast.Break)])
            case ast.Return(value):
                if value:
                    code.add("mov", self._result, self._value(value))
                code.go_to(self._end)
            case _:
                raise SyntaxError(f"no machine code for: {ast.unparse(node)}")

    def _assign(self, target: ast.expr, value: ast.expr) -> None:
        match target:
            case ast.Name(name):
                self._code.add("mov", self._variables[name], self._value(value))
            case ast.Subscript(ast.Name(name), index) if name in self._sizes:
                stored = self._value(value)
                store = "str" + _WIDTHS[self._sizes[name]]
                self._code.add(store, None, *self._address(name, index), stored)
            case _:
                raise SyntaxError(f"no machine code for: {ast.unparse(target)}")

    def _loop(self, loop: ast.While) -> None:
        code = self._code
        for node in ast.walk(loop):
            match node:
                case ast.Name(name, ast.Store()):
                    code.forget(self._variables[name])
                case ast.Subscript(ctx=ast.Store()):
                    code.forget_loads()
                case ast.Call(ast.Name(name)) if name != "int":
                    code.forget_all()
        test, body, end = new_label(), new_label(), new_label()
        code.go_to(test)
        first = len(code.steps)
        code.weight *= _LOOP_WEIGHT
        code.place(test)
        self._branch(loop.test, True, body)
        code.go_to(end)
        middle = len(code.steps)
        code.place(body)
        self._loops.append((test, end))
        self._block(loop.body, 1)
        self._loops.pop()
        code.go_to(test)
        code.weight /= _LOOP_WEIGHT
        # With the test below the body, a round takes one jump.
        code.steps[first:] = code.steps[middle:] + code.steps[first:middle]
        code.place(end)

    def _branch(self, test: ast.expr, truth: bool, label: Step) -> None:
        """Go to the label if the test has that truth."""
        code = self._code
        match test:
            case ast.UnaryOp(ast.Not(), operand):
                return self._branch(operand, not truth, label)
            case ast.BoolOp(logic, [*firsts, last]):
                settles, past = isinstance(logic, ast.Or), new_label()
                for each in firsts:
                    self._branch(each, settles, label if settles == truth else past)
                self._branch(last, truth, label)
                return code.place(past)
            case ast.Compare(left, [comparison], [right]) if type(comparison) in _CONDITIONS:
                first, second = self._value(left), self._value(right)
                condition, exchanged = _CONDITIONS[type(comparison)]
                if isinstance(first, Constant):
                    first, second, condition = second, first, exchanged
                if second == Constant(0) and condition == _CONDITIONS[ast.Lt][0]:
                    condition = NEGATIVE
            case ast.BinOp(left, ast.BitAnd(), right) if self._number(right).bit_count() == 1:
                shift = Constant(32 - self._number(right).bit_length())
                first, second = apply(code, "lsl", self._value(left), shift), Constant(0)
                condition = NEGATIVE
            case _:
                first, second, condition = self._value(test), Constant(0), UNEQUAL
        code.go_to(label, condition ^ (not truth), first, second)

    def _number(self, node: ast.expr) -> int:
        """Its value, if that is a constant above zero. Otherwise 0."""
        names = {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}
        if names <= self._module.constants.keys():
            return max(eval(ast.unparse(node), {}, self._module.constants), 0)
        return 0

    def _value(self, node: ast.expr) -> Operand:
        code = self._code
        match node:
            case ast.Constant(int(number)):
                return constant(number)
            case ast.Name(name) if name in self._module.constants:
                return constant(self._module.constants[name])
            case ast.Name(name) if name in self._variables:
                return self._variables[name]
            case ast.Subscript(ast.Name(name), index) if name in self._sizes:
                return code.compute("ldr" + _WIDTHS[self._sizes[name]], *self._address(name, index))
            case ast.UnaryOp(ast.USub(), operand):
                return apply(code, "sub", Constant(0), self._value(operand))
            case ast.BinOp(op=ast.Add() | ast.Sub()):
                varying, fixed = self._sum(node)
                return apply(code, "add", varying, constant(fixed))
            case ast.BinOp(ast.BinOp(whole, ast.RShift(), count), ast.BitAnd(), mask) if (
                (shift := self._number(count))
                and (self._number(mask) + 1).bit_count() == 1
                and 0 < (bits := self._number(mask).bit_length()) < 32 - shift
                and isinstance(value := self._value(whole), int)
            ):
                return bit_field(code, value, shift, bits)
            case ast.BinOp(left, operator, right) if type(operator) in _OPERATORS:
                return apply(
                    code, _OPERATORS[type(operator)], self._value(left), self._value(right)
                )
            case ast.IfExp(test, body, otherwise):
                return self._choice(test, body, otherwise)
            case _ if _is_truth(node):
                return self._choice(node, ast.Constant(1), ast.Constant(0))
            case ast.Call(ast.Name("int"), [operand]):
                return self._value(operand)
            case ast.Call(ast.Name(name), arguments, []) if len(arguments) <= 4:
                return self._call(name, [self._value(argument) for argument in arguments])
        raise SyntaxError(f"no machine code for: {ast.unparse(node)}")

    def _sum(self, node: ast.expr) -> tuple[Operand, int]:
        """Its value in two parts, with all the constants in the second."""
        match node:
            case ast.BinOp(left, ast.Add() | ast.Sub() as operator, right):
                (first, one), (second, other) = self._sum(left), self._sum(right)
                op = _OPERATORS[type(operator)]
                return apply(self._code, op, first, second), one + (
                    other if op == "add" else -other
                )
        value = self._value(node)
        return (Constant(0), signed(value)) if isinstance(value, Constant) else (value, 0)

    def _address(self, pointer: str, index: ast.expr) -> tuple[Operand, Operand]:
        """A base that the fields of a record can share, and an offset."""
        size, (varying, fixed) = self._sizes[pointer], self._sum(index)
        offset = apply(self._code, "mul", varying, Constant(size))
        return apply(self._code, "add", self._variables[pointer], offset), constant(fixed * size)

    def _table(self, node: ast.expr) -> Place:
        """The address in a global `bytes`, or in one of a global tuple of them."""
        code = self._code
        whole = node.value if isinstance(node, ast.Subscript) else node
        table = self._link(self._module.link_to_table(ast.unparse(whole)))
        if isinstance(node, ast.Subscript):
            offset = apply(code, "mul", self._value(node.slice), Constant(4))
            table = code.compute("ldr", apply(code, "add", table, offset), Constant(_ITEMS))
        return code.compute("ldr", table, Constant(_DATA))

    def _link(self, number: int) -> Place:
        return self._code.compute("ldr", self._links, Constant(_ITEMS + 4 * number))

    def _choice(self, test: ast.expr, body: ast.expr, otherwise: ast.expr) -> Place:
        code, result, end = self._code, self._code.variable(), new_label()
        if isinstance(otherwise, ast.Constant | ast.Name):
            code.add("mov", result, self._value(otherwise))
            self._branch(test, False, end)
        else:
            chosen = new_label()
            self._branch(test, True, chosen)
            code.add("mov", result, self._value(otherwise))
            code.go_to(end)
            code.place(chosen)
        code.add("mov", result, self._value(body))
        code.place(end)
        return result

    def _call(self, name: str, arguments: list[Operand]) -> Place:
        code, module, result = self._code, self._module, self._code.variable()
        is_own = name in module.kernels
        if is_own and module.is_inlined(name):
            _Body(code, module, self._links).write(module.kernels[name], arguments, result)
            return result
        if is_own:
            code.add("mov", LINKS, self._links)
        else:
            address, links = module.links_to_kernel(name)
            # As a small integer, the address already has the low bit that Thumb wants.
            code.add("mov", CALLED, self._link(address))
            code.add("mov", LINKS, self._link(links))
        for register, argument in enumerate(arguments):
            code.add("mov", register, argument)
        reads = (LINKS, *range(len(arguments)), *[CALLED] * (not is_own))
        code.add("call", None, *reads, callee=name * is_own)
        code.add("mov", result, 0)
        return result
