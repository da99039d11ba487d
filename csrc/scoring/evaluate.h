#include "scoring/games.h"
