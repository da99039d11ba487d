#include "kernel.h"
#include <stdlib.h>
#include <string.h>

static const fe_kernel kernels[] = {
    {"portable", fe_batch_portable, fe_pots_portable},
#if FE_X86_64
    {"avx2", fe_batch_avx2, fe_pots_avx2},
#endif
};

static int choose(void) {
    const char *forced = getenv("FASTEVAL_KERNEL");
    if (forced && strcmp(forced, "portable") == 0)
        return 0;
#if FE_X86_64
    if (fe_cpu_has_avx2())
        return 1;
#endif
    return 0;
}

const fe_kernel *fe_chosen_kernel(void) {
    /* The core's one mutable global. Threads that race here all store the same value. */
    static int chosen = -1;
    int index = FE_LOAD_SHARED(chosen);
    if (index < 0) {
        index = choose();
        FE_STORE_SHARED(chosen, index);
    }
    return &kernels[index];
}

const char *fe_kernel_name(void) {
    return fe_chosen_kernel()->name;
}
