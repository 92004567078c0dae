"""Takes a function's bytecode apart, and puts it together again. It must have no line numbers."""

import io
from dataclasses import dataclass

from pegpad_tools.build.mpy_file import number, read_number

LOAD_STRING, STORE_NAME, LOAD_CONSTANT = 0x10, 0x16, 0x23
# By an opcode's upper four bits.
_NAMED, _NUMBERED, _JUMPS = (1,), (2, 3), (4,)
_SIGNED_JUMPS = (0x40, 0x42, 0x43, 0x44)
_WITH_EXTRA_BYTE = (0x20, 0x21, 0x40)


@dataclass
class Instruction:
    opcode: int
    # A place in the table of names, or the place in the code of the instruction to jump to.
    operand: int = 0
    # The bytes after that, or after the opcode if it has neither.
    rest: bytes = b""

    @property
    def is_named(self) -> bool:
        return self.opcode >> 4 in _NAMED


@dataclass
class Bytecode:
    signature: bytes
    # The function's own and then its parameters', as places in the table.
    names: list[int]
    cells: bytes
    instructions: list[Instruction]

    @classmethod
    def decode(cls, code: bytes) -> "Bytecode":
        source = io.BytesIO(code)
        signature = _read_run(source)
        sizes = list(enumerate(_read_run(source)))
        names_size = sum((byte >> 1 & 0x3F) << 6 * place for place, byte in sizes)
        names_end = source.tell() + names_size
        names = []
        while source.tell() < names_end:
            names.append(read_number(source))
        cells = source.read(sum((byte & 1) << place for place, byte in sizes))
        found = {}
        while (start := source.tell()) < len(code):
            found[start] = _read_instruction(source)
        places = {start: place for place, start in enumerate(found)}
        for instruction in found.values():
            if instruction.opcode >> 4 in _JUMPS:
                instruction.operand = places[instruction.operand]
        return cls(signature, names, cells, list(found.values()))

    def drop_first(self, count: int) -> None:
        del self.instructions[:count]
        for instruction in self.instructions:
            if instruction.opcode >> 4 in _JUMPS:
                instruction.operand -= count

    def encode(self, line: int = 1) -> bytes:
        # Each byte of the table of lines that follows the names can go on by three.
        steps = bytes(min(left, 3) << 5 for left in range(line - 1, 0, -3))
        names = b"".join(map(number, self.names)) + steps
        sizes, names_size, cell_count = bytearray(), len(names), len(self.cells)
        while names_size or cell_count:
            sizes.append(0x80 | (names_size & 0x3F) << 1 | cell_count & 1)
            names_size, cell_count = names_size >> 6, cell_count >> 1
        sizes[-1] &= 0x7F
        return self.signature + sizes + names + self.cells + self._encode_instructions()

    def _encode_instructions(self) -> bytes:
        """Jumps start short, and grow until all reach."""
        parts = [
            bytes([each.opcode]) + number(each.operand) * each.is_named + each.rest
            for each in self.instructions
        ]
        jumps = {
            at: each for at, each in enumerate(self.instructions) if each.opcode >> 4 in _JUMPS
        }
        widths = dict.fromkeys(jumps, 1)
        while True:
            starts = [0]
            for at, part in enumerate(parts):
                starts.append(starts[-1] + len(part) + widths.get(at, 0))
            offsets = {
                at: _offset(
                    jump.opcode, starts[jump.operand] - starts[at] - 1 - widths[at], widths[at]
                )
                for at, jump in jumps.items()
            }
            if all(len(offsets[at]) == widths[at] for at in jumps):
                break
            widths = {at: len(offset) for at, offset in offsets.items()}
        return b"".join(part[:1] + offsets.get(at, b"") + part[1:] for at, part in enumerate(parts))


def _read_run(source: io.BytesIO) -> bytes:
    """Up to and with the first byte whose top bit is clear."""
    run = source.read(1)
    while run[-1] & 0x80:
        run += source.read(1)
    return run


def _read_instruction(source: io.BytesIO) -> Instruction:
    opcode = source.read(1)[0]
    instruction = Instruction(opcode)
    if instruction.is_named:
        instruction.operand = read_number(source)
    elif opcode >> 4 in _NUMBERED:
        instruction.rest = _read_run(source)
    elif opcode >> 4 in _JUMPS:
        distance, bias = source.read(1)[0], 0x40
        if distance & 0x80:
            distance, bias = distance & 0x7F | source.read(1)[0] << 7, 0x4000
        instruction.operand = source.tell() + distance - bias * (opcode in _SIGNED_JUMPS)
    if opcode in _WITH_EXTRA_BYTE:
        instruction.rest += source.read(1)
    return instruction


def _offset(opcode: int, distance: int, least_width: int) -> bytes:
    is_signed = opcode in _SIGNED_JUMPS
    if least_width == 1 and 0 <= distance + 0x40 * is_signed < 0x80:
        return bytes([distance + 0x40 * is_signed])
    distance += 0x4000 * is_signed
    return bytes([distance & 0x7F | 0x80, distance >> 7])
