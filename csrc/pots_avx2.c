#include "pots.h"

#if FE_X86_64
void fe_pots_avx2(fe_showdowns *showdowns) {
    fe_pots(showdowns);
}
#endif
