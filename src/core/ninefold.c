#define NINEFOLD_IMPLEMENTATION
#include "ninefold.h"
