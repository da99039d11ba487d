/* Every board for one set of known hands, counted by class instead of dealt. */
#ifndef FE_CLASSES_H
#define FE_CLASSES_H

#include "methods/showdowns.h"

typedef struct fe_classes fe_classes;

/* Working space for one thread, which `free` releases. NULL if there is no memory. */
FE_HIDDEN fe_classes *fe_classes_new(const fe_job *job, fe_showdowns *showdowns);

/* Queues the showdowns of `holes` on all the boards that `unseen` can complete. */
FE_HIDDEN void fe_classes_count(fe_classes *classes, const fe_sum *holes, uint64_t unseen);

#endif
