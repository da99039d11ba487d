/* The NEON kernel, which every 64-bit ARM processor runs. */
#include "kernels/loops.h"

#if FE_ARM_64
#include "kernels/vectors_neon.h"

#define BATCH_LOOP fe_batch_neon
#include "kernels/batch_loop.h"

#define SPLIT_LOOP fe_split_neon
#include "kernels/split_loop.h"
#endif
