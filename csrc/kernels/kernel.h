/* Which kernel is in use. */
#ifndef FE_KERNEL_H
#define FE_KERNEL_H

#include "base/platform.h"

/* Its loops are in kernels/loops.h. */
const struct fe_kernel *fe_chosen_kernel(void);

/* The kernels that this processor runs, best first; NULL past the last. */
const char *fe_kernel_name_at(size_t index);

/* Makes every later call use that kernel, if this processor runs one of the name. */
bool fe_use_kernel(const char *name);

#endif
