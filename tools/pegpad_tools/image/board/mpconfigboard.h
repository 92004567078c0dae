#define MICROPY_HW_BOARD_NAME "Pegpad image"
#define MICROPY_ENABLE_PYSTACK (1)
// With more modules loaded than this, a collection would have to go over the heap twice.
#define MICROPY_ALLOC_GC_STACK_SIZE (256)
