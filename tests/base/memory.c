#include "base/memory.h"
#include "support/check.h"
#include "support/counting_allocator.h"

#include <string.h>

Test(memory, an_allocator_has_both_functions_or_neither) {
    dg_allocator both = counting_allocator(NULL);
    dg_allocator taken;
    CHECK(dg_take_allocator(&both, &taken) == DG_OK);
    CHECK(dg_take_allocator(&(dg_allocator){0}, &taken) == DG_OK);
    CHECK(dg_take_allocator(&(dg_allocator){.allocate = both.allocate}, &taken) != DG_OK);
    CHECK(dg_take_allocator(&(dg_allocator){.release = both.release}, &taken) != DG_OK);
}

Test(memory, a_block_goes_back_with_the_size_that_it_came_with) {
    allocation_counts counts = {0};
    dg_allocator allocator = counting_allocator(&counts);
    void *block = dg_allocate(&allocator, 10, 12);
    CHECK(block && counts.live_bytes == 120);
    dg_release(&allocator, block, 10, 12);
    dg_release(&allocator, NULL, 10, 12);
    CHECK(counts.allocations == 1 && counts.live_bytes == 0);
}

Test(memory, an_empty_or_overflowing_size_never_reaches_the_allocator) {
    allocation_counts counts = {0};
    dg_allocator allocator = counting_allocator(&counts);
    CHECK(!dg_allocate(&allocator, 0, 8) && !dg_allocate(&allocator, 8, 0));
    CHECK(!dg_allocate(&allocator, SIZE_MAX / 8 + 2, 8));
    CHECK(counts.allocations == 0);
}

Test(memory, an_empty_allocator_uses_the_c_library) {
    dg_allocator allocator = {0};
    void *block = dg_allocate(&allocator, 10, 12);
    cr_assert_not_null(block);
    memset(block, 1, 120);
    dg_release(&allocator, block, 10, 12);
}
