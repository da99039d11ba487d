/* Choosing a kernel by name. Private; the Python binding reads it. */
#ifndef FE_KERNEL_CHOICE_H
#define FE_KERNEL_CHOICE_H

#include <stdbool.h>
#include <stddef.h>

/* The kernels that this processor runs, best first; NULL past the last. */
const char *fe_kernel_name_at(size_t index);

/* Makes every later call use that kernel, if this processor runs one of the name. */
bool fe_use_kernel(const char *name);

#endif
