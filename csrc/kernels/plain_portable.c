/* The plain loops, for whatever vectors every processor of the architecture has. */
#include "kernels/loops.h"

enum { VECTOR_BYTES = 16 };

#define PLAIN_LOOPS fe_plain_portable
#include "kernels/plain_loops.h"
