#include "pots.h"

void fe_pots_portable(fe_showdowns *showdowns) {
    fe_pots(showdowns);
}
